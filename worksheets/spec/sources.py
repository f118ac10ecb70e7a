"""Finding a lesson's file, and merging it over the lesson it extends or over the template."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from worksheets.catalog import bundled_files
from worksheets.fields import Listing, Mapping, Text
from worksheets.problems import Place, Problems, refusal, suggest
from worksheets.resources import LESSON_SPECS, TEMPLATES
from worksheets.spec.tree import MOST_BYTES, read_tree
from worksheets.tables import table_bytes

TEMPLATE = TEMPLATES / "lessons" / "template.yaml"
PROJECT_TEMPLATE = TEMPLATES / "project" / "template.yaml"
DATA_SETS = LESSON_SPECS / "data"
MOST_EXTENDS = 10


class Source(NamedTuple):
    """A spec's bytes. Without a `path` it has no folder, and can refer to no local file."""

    name: str
    data: bytes
    path: Path | None = None


def _bundled(name: str) -> Path | None:
    by_id = {stem.casefold(): path for stem, path in bundled_files().items()}
    return by_id.get(name.casefold())


def _read(path: Path, place: Place) -> Source:
    try:
        with path.open("rb") as file:
            return Source(str(path), file.read(MOST_BYTES + 1), path)
    except OSError as error:
        hint = "Check the file's name, and that you may open it."
        raise refusal(place, f"cannot read {path.name}: {error.strerror}", hint) from None


def find_source(lesson: str | Path) -> Source:
    """The spec that a bundled id, in any letter case, or a path names."""
    place = Place(str(lesson))
    if isinstance(lesson, str) and (bundled := _bundled(lesson)):
        return _read(bundled, place)
    path = Path(lesson)
    if not path.suffix and len(path.parts) == 1 and not path.is_file():
        hint = f"{suggest(str(lesson), bundled_files())} Or give the path of a YAML file."
        raise refusal(place, "there is no bundled lesson or file by this name", hint)
    return _read(path, place)


def beside(source: Source, name: Text) -> Path:
    """A file that a spec refers to, which must be in the spec's own folder or below."""
    if source.path:
        folder = source.path.parent
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            return folder / name
    hint = "A spec reads only bundled lessons and files in its own folder. Copy the file there."
    raise refusal(name.place, f"'{name}' is outside this spec's folder", hint)


def find_table(sources: Sequence[Source], name: Text) -> Source:
    """A bundled data set, or a table beside the one of `sources` that names it."""
    bundled = {path.stem: path for path in DATA_SETS.glob("*.csv")}
    if not (path := bundled.get(name.casefold())):
        path = beside(sources[depth_of(sources, name)], name)
    return Source(str(path), table_bytes(path), path)


def depth_of(sources: Sequence[Source], node: Text | Mapping | Listing) -> int:
    """How many `extends` away from the first of `sources` a node was written."""
    names = [source.name for source in sources]
    return names.index(node.place.file) if node.place.file in names else len(names)


def _parent(source: Source, name: object, place: Place) -> Source:
    if not isinstance(name, Text) or not name:
        raise refusal(place, "`extends` needs one lesson", "Give a bundled id or a file name.")
    if path := TEMPLATE if name.casefold() == "template" else _bundled(name):
        return _read(path, name.place)
    if not name.casefold().endswith((".yaml", ".yml")):
        hint = f"{suggest(name, bundled_files())} A file's name ends in .yaml."
        raise refusal(name.place, f"there is no bundled lesson '{name}'", hint)
    return _read(beside(source, name), name.place)


def merged_tree(source: Source, problems: Problems) -> tuple[Mapping, list[Source]]:
    """The whole lesson, and the specs it came from, starting with `source`."""
    chain, trees = [source], [read_tree(source.data, source.name, problems)]
    while (name := trees[-1].pop("extends", None)) is not None:
        parent = _parent(chain[-1], name, trees[-1].place)
        assert parent.path
        if any(each.path and each.path.samefile(parent.path) for each in chain):
            loop = " → ".join(Path(each.name).name for each in (*chain, parent))
            raise refusal(name.place, f"`extends` goes in a loop: {loop}", "Remove one `extends`.")
        if len(chain) > MOST_EXTENDS:
            message = f"`extends` goes through over {MOST_EXTENDS} lessons"
            raise refusal(name.place, message, "Merge some of them.")
        chain.append(parent)
        trees.append(read_tree(parent.data, parent.name, problems))

    if any("kind" in tree for tree in trees):
        trees = trees[:-1] if chain[-1].path == TEMPLATE else trees
        tree = read_tree(PROJECT_TEMPLATE.read_bytes(), str(PROJECT_TEMPLATE), problems)
    elif chain[-1].path == TEMPLATE:
        tree = trees.pop()
    else:
        template = read_tree(TEMPLATE.read_bytes(), str(TEMPLATE), problems)
        # The template's sections fit only each other's wording, so each is taken whole or not.
        tree = _merge(template, trees.pop(), merging=frozenset({"teacher"}))
    while trees:
        tree.pop("id", None)
        tree = _merge(tree, trees.pop())
    return tree, chain


def _merge(base: Mapping, over: Mapping, merging: frozenset[str] | None = None) -> Mapping:
    """Mappings merge by key (only the keys in `merging`, if given); the rest is replaced."""
    result = Mapping()
    result.place, result.inline = over.place, over.inline
    for key in _merged_order(base, over):
        old, value = base.get(key), over.get(key)
        if key in base and isinstance(value, Text) and value.casefold() == "drop":
            continue
        if _same_kind(old, value) and (merging is None or key in merging):
            result[key] = _merge(base[key], over[key], merging and frozenset())
        else:
            result[key] = over.get(key, old)
    return result


def _merged_order(base: Mapping, over: Mapping) -> list[str]:
    """A new key goes just before the next inherited key that `over` names, or else last."""
    before: dict[str, list[str]] = {}
    waiting: list[str] = []
    for key in over:
        if key in base:
            before[key], waiting = waiting, []
        else:
            waiting.append(key)
    return [*(each for key in base for each in (*before.get(key, ()), key)), *waiting]


def _same_kind(old: object, new: object) -> bool:
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return False
    return str(new.get("kind", old.get("kind"))).casefold() == str(old.get("kind")).casefold()
