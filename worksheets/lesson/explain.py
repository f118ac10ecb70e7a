"""The method's rules, and each vote and tie, in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from knn_core import Model, Vote
from knn_core.numbers import divide
from worksheets.blocks import bold
from worksheets.lesson.facts import Facts, capitalized
from worksheets.lesson.setup import AS_WRITTEN, Reading, Variation
from worksheets.lesson.steps import worked_steps

_MOST_VOTERS_TOLD_APART = 5  # among more, nobody asks about their order


def tie_rule(facts: Facts) -> str:
    method = facts.setup.method
    return facts.words(f"rules.ties_{method.ties}_{method.predict}".replace("-", "_"))


def distance_rule(facts: Facts) -> str:
    distance = facts.setup.method.distance.replace("-", "_")
    if facts.setup.ratings:
        return facts.words(f"ratings.rule_{distance}")
    if len(facts.setup.features) == 1 and distance in ("manhattan", "euclidean"):
        distance = "one_feature"
    return facts.words(f"rules.{distance}")


def vote_rule(facts: Facts) -> str:
    method = facts.setup.method
    if facts.setup.ratings:
        return facts.words("ratings.rule_weighted" if method.is_similarity else "ratings.rule_mean")
    if max(facts.setup.ks) == 1:
        return facts.words(f"rules.copy_{method.predict}")
    weighing = "equal" if method.weights == "equal" else "weighted"
    rule = facts.words(f"rules.{weighing}_{method.predict}")
    if method.weights != "equal":
        rule = f"{facts.words('rules.' + method.weights.replace('-', '_'))} {rule}"
    return rule


def scaling_rule(facts: Facts, variation: Variation = AS_WRITTEN) -> str:
    """How to scale each feature, with this sheet's own numbers; empty if nothing is scaled."""
    scaling = variation.method(facts.setup.method).scaling
    if scaling == "none":
        return ""
    model, number = facts.version.rankings(variation)[0].model, facts.wording.number
    formulas = [
        facts.words(
            "rules.constant"
            if not divisor
            else "rules.formula"
            if offset
            else "rules.formula_from_zero",
            feature=facts.feature(index, short=True),
            sign="+" if offset < 0 else "−",
            offset=number(abs(offset)),
            divisor=number(divisor),
        )
        for index, (offset, divisor) in enumerate(model.scales)
    ]
    return facts.words(f"rules.{scaling.replace('-', '_')}", formulas=facts.wording.join(formulas))


def rounding_rule(facts: Facts, variation: Variation = AS_WRITTEN) -> str:
    """What to round, and how far; empty if every step is exact."""
    setup = facts.setup
    sentences = []
    if setup.ratings:  # each question says its own
        return ""
    if variation.method(setup.method).needs_rounding:
        model: Model = facts.version.rankings(variation)[0].model
        values, distances = model.value_places, model.distance_places
        if values and values == distances and not setup.method.is_similarity:
            sentences.append(facts.words("rules.round_every_step", values))
        else:
            kind = "similarities" if setup.method.is_similarity else "distances"
            sentences += [facts.words("rules.round_values", values)] if values else []
            sentences += [facts.words(f"rules.round_{kind}", distances)] if distances else []
        if model.rounding and setup.method.weights != "equal":
            sentences.append(facts.words("rules.round_weights", model.rounding.weights))
    if setup.method.predict == "number":
        sentences.append(facts.words("rules.round_answers", setup.answer_places))
    return " ".join(sentences)


def worked_example(facts: Facts) -> str:
    steps = worked_steps(facts, *facts.outline.worked_example)
    return f"{worked_heading(facts)}\n{' '.join(steps)}"


def worked_heading(facts: Facts) -> str:
    start, end = map(facts.row, facts.outline.worked_example)
    return facts.words(
        "ratings.from_to" if facts.setup.ratings else "steps.from_to",
        start=start.id,
        start_at=facts.at(start.at),
        end=end.id,
        end_at=facts.at(end.at),
    )


def method_name(facts: Facts, k: int) -> str:
    """For example "three neighbors"."""
    return facts.words("vote.neighbors", k)


def ids(facts: Facts, rows: Iterable[int], variation: Variation = AS_WRITTEN) -> list[str]:
    examples = facts.examples(variation)
    return [examples[row].id for row in rows]


def neighbors_to_accept(facts: Facts, reading: Reading) -> str:
    """The neighbors, with the choice spelled out where examples tie for the last places."""
    vote, join = facts.vote(reading), facts.wording.join
    names = ids(facts, vote.neighbors, reading.variation)
    if len(names) == reading.k or vote.depends_on_tie:
        return join(names)
    sure, tied = names[: -len(vote.tied)], names[-len(vote.tied) :]
    seats = reading.k - len(sure)
    choice = facts.words("vote.choice", seats, either=join(tied, "or"), among=join(tied))
    return (
        facts.words("vote.sure_and_choice", sure=", ".join(sure), choice=choice) if sure else choice
    )


def neighbors_in_short(facts: Facts, reading: Reading) -> str:
    """For a marking grid: "D G B/F", where either of B and F is right."""
    vote = facts.vote(reading)
    names = ids(facts, vote.neighbors, reading.variation)
    sure = len(names) - len(vote.tied) if len(names) > reading.k else len(names)
    return " ".join([*names[:sure], "/".join(names[sure:])]).rstrip()


def tally(facts: Facts, vote: Vote) -> str:
    ranked = sorted(vote.tally.items(), key=lambda entry: -entry[1])
    has_decimals = facts.setup.method.weights != "equal"
    return f"{facts.wording.separator if has_decimals else ','} ".join(
        f"{facts.label(label)} {facts.wording.number(score)}" for label, score in ranked
    )


def vote_working(facts: Facts, reading: Reading) -> str:
    """Who votes, the count or mean, the answer, and every tie on the way."""
    ranking, vote = facts.ranking(reading.point, reading.variation), facts.vote(reading)
    examples, method = facts.examples(reading.variation), facts.setup.method
    number, weighted = facts.wording.number, method.weights != "equal"
    voters = facts.wording.join(
        facts.words(
            "vote.weighted_voter" if weighted else "vote.voter",
            id=examples[row].id,
            distance=facts.distance(ranking, row),
            label=facts.label(examples[row].label),
            weight=number(weight),
        )
        for row, weight in zip(vote.neighbors, vote.weights, strict=True)
    )
    sentences = [f"{voters}."]
    if len(vote.neighbors) > 1 and method.predict == "number":
        pairs = [(examples[r].label, w) for r, w in zip(vote.neighbors, vote.weights, strict=True)]
        terms = [
            f"{number(w)} × {number(value)}" if weighted else number(value) for value, w in pairs
        ]
        total = sum(vote.weights)
        mean = number(
            divide(sum(value * w for value, w in pairs), total), facts.setup.answer_places
        )
        sentences.append(
            facts.words("vote.mean", sum=" + ".join(terms), total=number(total), mean=mean)
        )
    elif len(vote.neighbors) > 1:
        sentences.append(
            facts.words("vote.weights" if weighted else "vote.votes", tally=tally(facts, vote))
        )
    sentences.append(facts.words("vote.answer", answer=bold(facts.answer(vote))))
    sentences += [*_equals_among_voters(facts, reading), *ties(facts, reading)]
    heading = facts.words(
        "vote.heading", method=capitalized(method_name(facts, reading.k)), k=reading.k
    )
    return f"{bold(heading)} {' '.join(sentences)}"


def _equals_among_voters(facts: Facts, reading: Reading) -> list[str]:
    ranking, vote = facts.ranking(reading.point, reading.variation), facts.vote(reading)
    if reading.k > _MOST_VOTERS_TOLD_APART:
        return []
    inside = (row for row in vote.neighbors if row not in vote.tied)
    groups = (list(rows) for _, rows in groupby(inside, ranking.nearness.__getitem__))
    return [
        facts.words("ties.inside", ids=facts.wording.join(ids(facts, rows, reading.variation)))
        for rows in groups
        if len(rows) > 1
    ]


def ties(facts: Facts, reading: Reading) -> list[str]:
    """Sentences on a tie for the last voting place and on a drawn vote, if there is either."""
    vote, examples = facts.vote(reading), facts.examples(reading.variation)
    ranking, join = facts.ranking(reading.point, reading.variation), facts.wording.join
    exactly_k = facts.setup.method.ties == "exactly-k"
    sentences = []
    if vote.tied:
        sure = sum(row not in vote.tied for row in vote.neighbors)
        sentences.append(
            facts.words(
                "ties.place_first_listed" if exactly_k else "ties.place",
                ids=join(ids(facts, vote.tied, reading.variation)),
                place=facts.wording.ordinal(sure + 1),
                distance=facts.distance(ranking, vote.tied[0]),
            )
        )
        labels = {examples[row].label for row in vote.tied}
        if vote.depends_on_tie and not vote.drawn:
            sentences.append(facts.words("ties.matters", reading.k))
        elif len(labels) == 1 and not vote.drawn:
            sentences.append(facts.words("ties.same_label", label=facts.label(labels.pop())))
        elif not vote.drawn:
            sentences.append(facts.words("ties.harmless"))
    if vote.drawn:
        sentences.append(facts.words("ties.draw", labels=join(map(facts.label, vote.drawn))))
        if vote.answer is None or exactly_k:
            sentences.append(facts.words("ties.sorts_first" if exactly_k else "ties.undecided"))
        else:
            decider = next(r for r in vote.neighbors if examples[r].label == vote.answer)
            sentences.append(facts.words("ties.decider", id=examples[decider].id))
    return sentences


def all_ties(facts: Facts) -> str:
    """Every tie on the sheet that touches a vote."""
    found = [
        facts.words("ties.about", point=point.id, method=method_name(facts, k), ties=" ".join(said))
        for point in facts.setup.new_points
        for k in facts.setup.ks
        if (said := ties(facts, Reading(point.id, k)))
    ]
    return " ".join(found) or facts.words("ties.none")


def changes(facts: Facts, variation: Variation) -> list[str]:
    """A sentence for each way in which a what-if edits the examples."""
    removed = [edit.id for edit in variation.edits if edit.removed]
    said = [facts.words("edit.remove", len(removed), ids=facts.wording.join(removed))] * bool(
        removed
    )
    for name, at, label, _ in (edit for edit in variation.edits if not edit.removed):
        keys = ["move"] * bool(at) + ["relabel"] * (label is not None)
        said += [
            facts.words(f"edit.{key}", id=name, at=facts.at(at or ()), label=facts.label(label))
            for key in (keys if name in facts.setup.index else ["add"])
        ]
    return said


def disagreeing(facts: Facts, ks: Sequence[int]) -> list[str]:
    """The new points whose answer is not the same for all of `ks`."""
    return [
        point.id
        for point in facts.setup.new_points
        if len({facts.vote(Reading(point.id, k)).answer for k in ks}) > 1
    ]


def span(facts: Facts, names: Sequence[str], order: Sequence[str]) -> str:
    """Names as a range, "1–7", if three or more follow each other in `order`; else as a list."""
    first = order.index(names[0]) if names else 0
    if len(names) > 2 and list(order[first : first + len(names)]) == list(names):
        return f"{names[0]}–{names[-1]}"
    return facts.wording.join(names)
