"""Small specs and class lists that several test files share."""

SPAM = "SP-CS-016"
TITLE = "Orange or grapefruit?"
FRUIT = f"""\
format: 1
id: fruit
title: {TITLE}
features: [width, sweetness]
method:
  distance: manhattan
  k: [1, 3]
examples:
  - {{id: A, at: [7, 8], label: orange}}
  - {{id: B, at: [8, 7], label: orange}}
  - {{id: C, at: [11, 4], label: grapefruit}}
  - {{id: D, at: [12, 5], label: grapefruit}}
new_points:
  - {{id: N1, at: [9, 6]}}
"""
SAME_AS_SPAM = f"format: 1\nid: mine\nextends: {SPAM}\n"
# The bundled numbers with the two features exchanged, which keeps every stated condition true.
VARIANT = f"""{SAME_AS_SPAM}\
examples:
  - {{id: A, at: [5, 7], label: spam}}
  - {{id: B, at: [0, 1], label: normal}}
  - {{id: C, at: [2, 2], label: normal}}
  - {{id: D, at: [4, 5], label: spam}}
  - {{id: E, at: [7, 9], label: spam}}
  - {{id: F, at: [3, 0], label: normal}}
  - {{id: G, at: [2, 10], label: spam}}
  - {{id: H, at: [0, 5], label: normal}}
  - {{id: I, at: [8, 6], label: spam}}
new_points:
  - {{id: N1, at: [4, 8]}}
  - {{id: N2, at: [0, 2]}}
  - {{id: N3, at: [4, 3]}}
"""

LONG_NAME = (
    "Maria del Carmen Guadalupe de los Santos Fernández de Córdoba y Montenegro Villanueva Ortiz"
)
UNSHAPED_NAMES = [
    "Zoë Łukasiewicz", "Nguyễn Thị Hồng", "Αλέξης Παπάς", "Иван Петров", "王小明", "やまだ 太郎",
    "김민준",
]  # fmt: skip
SHAPED_NAMES = ["محمد علي", "דוד כהן", "प्रिया शर्मा", "สมชาย ใจดี"]
NO_FONT_NAME = "தமிழ் செல்வன்"
WORLD_NAMES = [*UNSHAPED_NAMES, *SHAPED_NAMES, NO_FONT_NAME, LONG_NAME]


def with_question(*lines):
    """The fruit lesson with one question of its own, whose keys start on line 20."""
    head = "parts:\n  only:\n    title: Think\n    questions:\n      mine:\n"
    return FRUIT + head + "".join(f"        {line}\n" for line in lines)


def names(count):
    """Different everyday names."""
    first = "Ava Benjamin Carmen Dmitri Eleanor Farid Grace Hiroshi Isabella Jamal Kim Luis Mei"
    last = "Abbott Bello Castellanos Dunn Eze Fitzgerald Gupta Hall Ito Jones Khan Lee Moss Ng"
    firsts, lasts = first.split(), last.split()
    return [f"{firsts[i % 13]} {lasts[i % 14]}" for i in range(count)]


def class_list(folder, lines, name="period3.csv"):
    path = folder / name
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path
