"""Made-up examples, scattered around a center for each label."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count

from worksheets.lesson.setup import Feature, Point, Values

POINTS_PER_CLASS = range(5, 41)
SPREADS = range(1, 6)
_TRIES_FOR_A_FREE_CELL = 40


def _scatter(seed: str) -> Iterator[int]:
    """Bell-shaped whole numbers with a deviation of about 148, the same on every machine."""
    for index in count():
        digest = blake2b(f"{seed} {index}".encode("utf-8", "replace")).digest()
        yield from (sum(digest[at : at + 4]) - 510 for at in range(0, len(digest), 4))


def draw_clusters(
    features: Sequence[Feature],
    centers: Sequence[tuple[str, Values]],
    per_class: int,
    spread: int,
    seed: str,
) -> tuple[Point, ...]:
    """Points on the features' grids, numbered from 1, each on its own cell if there is room.

    Each step of `spread` is a deviation of about 4% of a feature's range.
    """
    taken: set[tuple[int, ...]] = set()
    points: list[Point] = []
    for label, center in centers:
        noise = _scatter(f"{seed} {label}")
        middle = [int((value - f.low) // f.step) for f, value in zip(features, center, strict=True)]
        for _ in range(per_class):
            for _ in range(_TRIES_FOR_A_FREE_CELL):
                drawn = [
                    cell + (next(noise) * spread * (feature.cells - 1) + 1850) // 3700
                    for feature, cell in zip(features, middle, strict=True)
                ]
                cells = tuple(
                    min(max(c, 0), f.cells - 1) for f, c in zip(features, drawn, strict=True)
                )
                if cells not in taken and list(cells) == drawn:
                    break
            taken.add(cells)
            at = tuple(map(Feature.value, features, cells))
            points.append(Point(str(len(points) + 1), at, label))
    return tuple(points)
