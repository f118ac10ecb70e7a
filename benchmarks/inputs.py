"""Seeded class lists and specs to time."""

import random
from string import ascii_lowercase


def class_list(folder, count):
    """Names that share nothing, so that no cache helps."""
    rng = random.Random(count)

    def word():
        return "".join(rng.choices(ascii_lowercase + "éñø", k=rng.randint(4, 11))).title()

    path = folder / f"class-{count}.csv"
    lines = ["First name,Last name", *(f"{word()},{word()}" for _ in range(count))]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def mixed_list(folder, count):
    """The same, with some names in other scripts and some students on other editions."""
    rng = random.Random(count)
    others = ("小明,王", "محمد,علي", "Иван,Петров", "Văn An,Nguyễn", "दीपक,शर्मा", "민준,김")
    editions = (*[",,"] * 16, "yes,,", ",support,", ",challenge,", ",,es")
    head, *rows = class_list(folder, count).read_text(encoding="utf-8").splitlines()
    rows = [rng.choice(others) if rng.random() < 0.15 else row for row in rows]
    lines = [f"{head},Large print,Tier,Language", *(f"{r},{rng.choice(editions)}" for r in rows)]
    path = folder / f"mixed-{count}.csv"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def spec(folder, count):
    """A lesson with `count` examples of four features, scaled, with decimals."""
    rng = random.Random(count)

    def at():
        return [rng.randrange(1000) / 10 for _ in range(4)]

    lines = [
        "format: 1",
        f"id: rows-{count}",
        "title: Timing",
        "features: [a, b, c, d]",
        "method: {distance: euclidean, k: [1, 5], scaling: z-score}",
        "examples:",
        *(f"  - {{id: E{n}, at: {at()}, label: {rng.choice('xyz')}}}" for n in range(count)),
        "new_points:",
        *(f"  - {{id: N{n}, at: {at()}}}" for n in range(3)),
    ]
    path = folder / f"rows-{count}.yaml"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path
