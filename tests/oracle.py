"""A slow, literal reading of the documented rules, sharing no code with the product."""

from decimal import Decimal, getcontext
from fractions import Fraction
from itertools import combinations

getcontext().prec = 100


def _decimal(value):
    value = Fraction(str(value))
    return Decimal(value.numerator) / Decimal(value.denominator)


def _same(value):
    return value.quantize(Decimal(10) ** -45) if isinstance(value, Decimal) else value


def measures(rows, point, distance="manhattan", scaling="none"):
    if distance == "hamming":
        return [Fraction(sum(a != b for a, b in zip(row, point, strict=True))) for row in rows]
    rational = distance in ("manhattan", "squared-euclidean") and scaling != "z-score"
    number = (lambda value: Fraction(str(value))) if rational else _decimal
    table = [[number(value) for value in row] for row in [*rows, point]]
    for feature in range(len(point) if scaling != "none" else 0):
        column = [row[feature] for row in table[:-1]]
        if scaling == "min-max":
            offset, divisor = min(column), max(column) - min(column)
        else:
            offset = sum(column) / len(column)
            divisor = (sum((value - offset) ** 2 for value in column) / len(column)).sqrt()
        for row in table:
            row[feature] = (row[feature] - offset) / divisor if _same(divisor) else 0 * offset
    if distance == "pearson":
        table = [[value - sum(row) / len(row) for value in row] for row in table]
    *rows, point = table

    def measure(row):
        pairs = list(zip(row, point, strict=True))
        if distance == "manhattan":
            return sum(abs(a - b) for a, b in pairs)
        if distance in ("cosine", "pearson"):
            lengths = sum(a * a for a in row) * sum(b * b for b in point)
            return sum(a * b for a, b in pairs) / lengths.sqrt()
        squares = sum((a - b) ** 2 for a, b in pairs)
        return squares.sqrt() if distance == "euclidean" else squares

    return [measure(row) for row in rows]


def solve(
    rows, labels, point, k, distance="manhattan", scaling="none", weights="equal",
    predict="label", ties="all",
):  # fmt: skip
    """Return (neighbors, answer, depends_on_tie), trying every way to keep exactly k."""
    found = measures(rows, point, distance, scaling)
    far = [_same(-d if distance in ("cosine", "pearson") else d) for d in found]
    order = sorted(range(len(rows)), key=lambda i: far[i])
    cutoff = far[order[k - 1]]
    voters = [i for i in order if far[i] <= cutoff] if ties == "all" else order[:k]

    def weight(i):
        if weights == "equal":
            return Decimal(1)
        if min(far) == 0:
            return Decimal(far[i] == 0)
        return 1 / _decimal(found[i]) ** (2 if weights == "inverse-square" else 1)

    def winners(chosen):
        if predict == "number":
            total = sum(weight(i) * _decimal(labels[i]) for i in chosen)
            return [_same(total / sum(weight(i) for i in chosen))]
        scores = {
            label: _same(sum(weight(i) for i in chosen if labels[i] == label))
            for label in {labels[i] for i in chosen}
        }
        return sorted(label for label in scores if scores[label] == max(scores.values()))

    top = winners(voters)
    answer = top[0]
    if len(top) > 1 and ties == "all":
        best = min(far[i] for i in voters if labels[i] in top)
        nearest = {labels[i] for i in voters if labels[i] in top and far[i] == best}
        answer = nearest.pop() if len(nearest) == 1 else None
    sure = [i for i in order if far[i] < cutoff]
    edge = [i for i in order if far[i] == cutoff]
    ways = combinations(edge, k - len(sure))
    fragile = len(top) > 1 or any(winners([*sure, *way]) != [answer] for way in ways)
    return voters, answer, fragile
