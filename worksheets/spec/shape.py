"""Checking a tree against the spec models, and putting each fault in an author's terms."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from worksheets.fields import Listing, Mapping, Spec, Text
from worksheets.problems import Place, Problems, suggest

_MISSING_HINTS = {
    "format": "Start the file with `format: 1`.",
    "id": "Add `id:` with a short name of its own. An id is never inherited.",
}
_WHOLE_OR_NOTHING = ("features", "clusters", "ratings")
_ESSENTIAL = ("examples", "new_points", "nouns")
S = TypeVar("S", bound=Spec)
#: Each container on the way to a node, and the key in it.
Trail = list[tuple[Mapping | Listing, Any]]


def read_shape(model: type[S], tree: Mapping, problems: Problems) -> tuple[S, set[str]]:
    """The spec, and the top-level keys under which something faulty had to be set aside.

    Setting faults aside lets the later checks report theirs in the same run.
    """
    damaged: set[str] = set()
    context: Problems | None = problems
    while True:
        try:
            return model.model_validate(tree, context=context), damaged
        except ValidationError as failure:
            found = [(error, _follow(tree, error["loc"])) for error in failure.errors()]
        for error, trail in found if context else ():
            problems.add(*_describe(error, trail, tree))
        context = None
        # Last first, and each node once, so that list positions stay true while entries go.
        nodes = {
            id(trail[-1][0][trail[-1][1]]) if trail else e["loc"]: (e, trail) for e, trail in found
        }
        for error, trail in reversed(nodes.values()):
            top, *rest = error["loc"]
            damaged.add(str(top))
            if top in ("format", "id", "title"):
                tree[str(top)] = Text("1")
            elif (
                top in _WHOLE_OR_NOTHING or rest == ["distance"] or (top in _ESSENTIAL and not rest)
            ):
                problems.raise_any()
            else:
                _set_aside(trail, problems)


def _follow(tree: Mapping, location: tuple[int | str, ...]) -> Trail:
    """Pydantic's locations also name union tags and implied lists, which the tree lacks."""
    trail: Trail = []
    node: Any = tree
    for step in location:
        in_list = isinstance(node, Listing) and isinstance(step, int) and step < len(node)
        if in_list or (isinstance(node, Mapping) and step in node):
            trail.append((node, step))
            node = node[step]
    return trail


def _set_aside(trail: Trail, problems: Problems) -> None:
    container, key = trail[-1]
    if isinstance(container, Listing) and len(trail) > 2:
        container, key = trail[-2]  # part of a list of values is no use
    if isinstance(container, Mapping) and key in container:
        problems.unreadable.update(each.casefold() for each in (key, *texts(container.pop(key))))
    elif isinstance(container, Listing) and key < len(container):
        problems.unreadable.update(each.casefold() for each in texts(container.pop(key)))


def texts(node: object, keys: bool = True) -> Iterator[Text]:
    """Every scalar under `node`."""
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Mapping | Listing):
        children = node if isinstance(node, Listing) else [*(node if keys else ()), *node.values()]
        for child in children:
            yield from texts(child, keys)


def _describe(error: ErrorDetails, trail: Trail, tree: Mapping) -> tuple[Place, str, str]:
    node = trail[-1][0][trail[-1][1]] if trail else tree
    key = next((f"`{key}`" for _, key in reversed(trail) if isinstance(key, str)), "this")
    context, place = error.get("ctx", {}), node.place
    typed = f"'{node}'" if isinstance(node, Text) else "a list or mapping"
    match error["type"]:
        case "invalid":
            return place, context["message"], context["hint"]
        case "missing":
            name = str(error["loc"][-1])
            return place, f"`{name}` is missing here", _MISSING_HINTS.get(name, f"Add `{name}:`.")
        case "literal_error":
            choices = re.findall(r"'([^']*)'", context["expected"])
            return place, f"{key} cannot be {typed}", suggest(str(node), choices)
        case "union_tag_invalid":
            kinds = re.findall(r"'([^']*)'", context["expected_tags"])
            return (
                node["kind"].place,
                f"there is no kind '{context['tag']}'",
                suggest(context["tag"], kinds),
            )
        case "union_tag_not_found" | "model_attributes_type" if node == "drop":
            return place, f"there is no {key} to drop", "Check its spelling, or remove this line."
        case "union_tag_not_found" | "model_attributes_type":
            return place, f"{key} has no `kind`", "Add one under it, such as `kind: open`."
        case "int_parsing" | "int_type" | "int_parsing_size":
            return place, f"{key} should be a whole number, not {typed}", "Write it in digits."
        case "bool_parsing" | "bool_type":
            return place, f"{key} cannot be {typed}", "Write true or false."
        case "greater_than_equal":
            return place, f"{key} is too small", f"The least is {context['ge']}."
        case "less_than_equal":
            return place, f"{key} is too large", f"The most is {context['le']}."
        case "too_short":
            return (
                place,
                f"{key} has too few entries",
                f"It needs at least {context['min_length']}.",
            )
        case "too_long":
            return place, f"{key} has too many entries", f"The most is {context['max_length']}."
        case "list_type":
            return place, f"{key} should be a list", "Write [a, b], or start each line with `- `."
        case "dict_type" | "model_type":
            return (
                place,
                f"{key} should be names with values",
                "Write `name:` lines, with no dashes.",
            )
    return place, f"{key} cannot be {typed}", f"{error['msg']}."
