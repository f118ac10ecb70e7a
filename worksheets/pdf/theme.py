"""The sizes that give pages their look, read from `templates/themes/`."""

from functools import cache
from typing import NamedTuple

from worksheets.resources import read_template


class Theme(NamedTuple):
    margin: float
    header: float
    body: float
    small: float
    dense: float
    plot_text: float
    title: float
    heading: float
    leading: float
    gap: float
    question_gap: float
    indent: float
    writing_line: float
    added_lines: float
    handwriting: float
    fill_in_row: float
    blank_cell: float
    cell_padding: float
    small_figure: float
    medium_figure: float
    large_figure: float


@cache
def load_theme(name: str) -> Theme:
    sizes = read_template(f"themes/{name}.yaml")
    return Theme(**{key: float(size) for key, size in sizes.items()})
