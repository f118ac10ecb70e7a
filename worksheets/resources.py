"""Where the bundled templates and lessons are."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

TEMPLATES = _DATA / "templates"
LESSON_SPECS = _DATA / "lesson_specs"


def read_template(name: str) -> Any:
    """A bundled YAML file under `templates/`, with every scalar as text."""
    return yaml.load((TEMPLATES / name).read_bytes(), yaml.CBaseLoader)


def wording_languages() -> list[str]:
    """The codes of the languages that have fixed wording."""
    return sorted(path.stem for path in (TEMPLATES / "wording").glob("*.yaml"))
