"""A worksheet's numbers as a student reads them off the paper, and the answers that follow.

Only the wording of the task comes from the lesson: its method, and each question's point and k.
"""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import oracle

NUMBER = r"−?\d+(?:\.\d+)?"
POSITION = rf"\((?:{NUMBER}(?:, )?)+\)"


def numbers(text):
    return [Fraction(each.replace("−", "-")) for each in re.findall(NUMBER, text)]


def like(value, printed):
    """`value` with the decimals of the number that the key printed."""
    value = Fraction(value)
    exact = Decimal(value.numerator) / value.denominator
    return str(exact.quantize(Decimal(printed.replace("−", "-")), ROUND_HALF_UP)).replace("-", "−")


class Sheet:
    def __init__(self, lesson, text):
        self.setup, self.text = lesson.setup, text
        self._label = "|".join(sorted((re.escape(str(x)) for x in self.setup.labels), reverse=True))

    def examples(self, edits=()):
        """Each example's (position, label) by id, from the table that opens the sheet."""
        found, count = {}, len(self.setup.features)
        for name, *_ in self.setup.examples:
            row = rf"(?<!\S){re.escape(name)} ((?:{NUMBER} ){{{count}}})({self._label})(?!\S)"
            at, label = re.search(row, self.text).groups()
            found[name] = numbers(at), label
        for name, at, label, removed in edits:
            old_at, old_label = found.get(name, (None, None))
            found[name] = at or old_at, label or old_label
            if removed:
                del found[name]
        return found

    def position(self, name):
        """Wherever the sheet gives a new point's position, it must be the same."""
        (at,) = set(re.findall(rf"\b{name} (?:is )?(?:at )?({POSITION})", self.text))
        return numbers(at)

    def test_set(self):
        names = [row.id for row in self.setup.test_set]
        table = rf"{' '.join(names)} Position (.*?) True label ((?:(?:{self._label}) )+)"
        positions, labels = re.search(table, self.text).groups()
        rows = map(numbers, re.findall(POSITION, positions)), re.findall(self._label, labels)
        return dict(zip(names, zip(*rows, strict=True), strict=True))

    def distances(self, at, examples=None, scaling=None):
        examples, method = examples or self.examples(), self.setup.method
        rows = [row for row, _ in examples.values()]
        found = oracle.measures(rows, at, method.distance, scaling or method.scaling)
        return dict(zip(examples, found, strict=True))

    def vote(self, at, k, variation, without=None):
        """The voters' ids, and their answer."""
        examples, method = self.examples(variation.edits), self.setup.method
        examples.pop(without, None)
        voters, answer, _ = oracle.solve(
            *zip(*examples.values(), strict=True),
            *(at, int(k), method.distance, variation.scaling or method.scaling),
            *(method.weights, method.predict, method.ties),
        )
        return [[*examples][row] for row in voters], answer or "undecided"

    def trial(self, question, k):
        """Each tested row's (true label, the program's answer)."""
        changes = question.variation
        rows = self.test_set() if question.on == "test-set" else self.examples(changes.edits)
        return {
            name: (label, self.vote(at, k, changes, without=name)[1])
            for name, (at, label) in rows.items()
        }

    def recommend(self, wish):
        """Every mean gap, the neighbors, and the mean of their ratings."""
        assert self.setup.method.distance == "manhattan"
        users, items = [e.id for e in self.setup.examples], [f.name for f in self.setup.features]
        table = []
        for user in users:
            row = re.search(rf"\b{user}((?: (?:{NUMBER}|[–?])){{{len(items)}}})", self.text)[1]
            table.append([(numbers(cell) or [None])[0] for cell in row.split()])
        names, own, gap = users, wish.user, wish.item
        if wish.by == "item":
            table, names, own, gap = [*zip(*table, strict=True)], items, gap, own
        far = {}
        for line, ratings in enumerate(table):
            pairs = [pair for pair in zip(table[own], ratings, strict=True) if None not in pair]
            if line != own and ratings[gap] is not None and pairs:
                far[line] = sum(abs(a - b) for a, b in pairs) / len(pairs)
        cutoff = sorted(far.values())[: wish.k][-1]
        near = [line for line in sorted(far, key=far.get) if far[line] <= cutoff]
        mean = sum(table[line][gap] for line in near) / len(near)
        return far.values(), [names[line] for line in near], mean
