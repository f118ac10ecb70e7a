"""A project's figures in words, and the `{placeholders}` that put them into its prose."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from typing import Any

import numpy as np

from knn_core.validation import Score
from worksheets.blocks import NO_BREAK_SPACE, Block, Items, Paragraph, bold
from worksheets.fields import Passage, Text
from worksheets.output import safe_name
from worksheets.problems import Problems, suggest
from worksheets.project.study import Study, mean
from worksheets.resources import read_template
from worksheets.wording import WRITTEN_IN, wording_for

NOTEBOOK, SCRIPT = "starter.ipynb", "worked.py"
TRAITS = frozenset({"labels", "plot", "several_k", "voting"})
Studies = Sequence[Study]
_TOKEN = re.compile(r"\{\{|\}\}|\{bold\(([^{}]*)\)\}|\{\s*([^{}]*?)\s*\}|[{}]")
_MOST_MISTAKES_NAMED = 4


@cache
def phrases() -> Any:
    return read_template("project/wording.yaml")


@cache
def code_templates() -> Any:
    return read_template("project/code.yaml")


def words(key: str, **values: object) -> str:
    """A phrase of the project's own, or with a dot in its key, one shared with paper lessons."""
    phrase = wording_for(WRITTEN_IN).phrase(key) if "." in key else phrases()[key]
    return str(phrase.format(**values))


def listed(items: Any, either: bool = False) -> str:
    return wording_for(WRITTEN_IN).join(map(str, items), "or" if either else "standard")


def table_file(study: Study) -> str:
    return f"{safe_name(study.name)}-split.csv"


def percent(score: Score) -> str:
    # Figures are rounded as Python rounds them on the student's screen, not as on paper.
    return f"{score.right / score.total:.1%}"


def counts_to_accept(score: Score) -> str:
    """Empty unless a tie in distance can change the count."""
    return words("range", least=score.least, most=score.most) * (score.least < score.most)


def with_range(figure: str, accepted: str) -> str:
    return words("or_accept", figure=figure, range=accepted) if accepted else figure


def score_text(score: Score) -> str:
    """For example "39/54 (72.2%)", with any range of counts to accept."""
    text = words("score", right=score.right, total=score.total, percent=percent(score))
    return with_range(text.replace(" ", NO_BREAK_SPACE), counts_to_accept(score))


def mean_and_spread(folds: Sequence[Score]) -> tuple[str, str]:
    shares = np.array([score.right / score.total for score in folds])
    return f"{shares.mean():.3f}", f"{shares.std():.3f}"


def _at(folds: Sequence[Score], end: str) -> list[Score]:
    return [score._replace(right=getattr(score, end)) for score in folds]


def means_to_accept(folds: Sequence[Score]) -> str:
    least, most = (mean_and_spread(_at(folds, end))[0] for end in ("least", "most"))
    return words("range", least=least, most=most) * (mean(folds, "least") < mean(folds, "most"))


def folds_text(folds: Sequence[Score]) -> str:
    """For example "0.973 ± 0.025", with whatever else a tie could put on the screen."""

    def figure(scores: Sequence[Score]) -> str:
        return f"{NO_BREAK_SPACE}±{NO_BREAK_SPACE}".join(mean_and_spread(scores))

    if sum(score.most - score.least for score in folds) == 1:
        return listed((figure(_at(folds, end)) for end in ("least", "most")), either=True)
    return with_range(figure(folds), means_to_accept(folds))


def model_name(study: Study, scaled: bool, k: int | None = None) -> str:
    model = words("standardized" if scaled else "raw", name=study.name)
    return words("at_k", model=model, k=k) if k else model


def _baseline(study: Study) -> str:
    most = max(study.sizes().values())
    return score_text(Score(most, len(study.labels), most, most))


def _mistakes(study: Study) -> str:
    kinds = [
        words("mistake", count=count, truth=truth, answer=answer)
        for (truth, answer), count in study.confusion(False).counts.most_common()
        if truth != answer
    ]
    key = "most_mistakes" if len(kinds) > _MOST_MISTAKES_NAMED else "mistakes"
    return words(key if kinds else "no_mistakes", kinds=listed(kinds[:_MOST_MISTAKES_NAMED]))


def _scaling_effect(study: Study) -> str:
    before, after = study.score(False), study.score(True)
    key = "raised" if after.right > before.right else "lowered"
    key = "unchanged" if after.right == before.right else key
    return words(key, before=_bare(before), after=_bare(after))


def _bare(score: Score) -> str:
    return score_text(score._replace(least=score.right, most=score.right))


def _widest_share(study: Study) -> str:
    """The mean squared gap between two rows is twice the variance, so variances give the shares."""
    variances = [deviation**2 for deviation in study.deviations.values()]
    share = variances[0] / (sum(variances) or 1)
    return words("over", percent="99.9%") if 0.999 < share < 1 else f"{share:.1%}"


def _best_pair(study: Study) -> str:
    x, y = (study.data.features[at] for at in study.best_pair)
    return words("pair", x=x, y=y)


def student_files(studies: Studies) -> str:
    return listed([NOTEBOOK, *(table_file(each) for each in studies if not each.split.loader)])


#: Each takes the first data set and the last, which are the same if there is only one.
PLACEHOLDERS: dict[str, Callable[[Study, Study], object]] = {
    "first": lambda first, _: first.name,
    "last": lambda _, last: last.name,
    "k": lambda first, _: first.k,
    "largest_k": lambda first, _: first.ks[-1],
    "student_files": lambda *both: student_files(list(dict.fromkeys(both))),
    "split_rule": lambda first, _: words(
        "split_library" if first.split.loader else "split_table", file=table_file(first)
    ),
    "plotted": lambda first, _: listed(first.data.features[: first.pairs[-1][1] + 1]),
    "baseline": lambda first, _: _baseline(first),
    "best_pair": lambda first, _: _best_pair(first),
    "train_rows": lambda first, _: len(first.split.training),
    "one_row": lambda first, _: f"{100 / len(first.split.testing):.2g}",
    "accuracy": lambda first, _: score_text(first.score(False)),
    "accuracy_at_1": lambda first, _: _bare(first.score(False, 1)),
    "training_accuracy": lambda first, _: _bare(first.training_score),
    "mistakes": lambda first, _: _mistakes(first),
    "widest": lambda _, last: next(iter(last.deviations)),
    "widest_share": lambda _, last: _widest_share(last),
    "unscaled": lambda _, last: score_text(last.score(False)),
    "scaled": lambda _, last: score_text(last.score(True)),
    "scaling_effect": lambda _, last: _scaling_effect(last),
    "chosen_k": lambda _, last: last.chosen_k,
    "chosen_mean": lambda _, last: folds_text(last.folds(True, last.chosen_k)),
    "final": lambda _, last: score_text(last.score(True, last.chosen_k)),
}


def check_placeholders(text: Text, problems: Problems) -> None:
    for token in _TOKEN.finditer(text):
        if token[0] in ("{", "}"):
            hint = "Write a placeholder as {name}, and a plain brace twice: {{."
            problems.add(text.place, f"this text has a stray '{token[0]}'", hint)
        elif token[2] is not None and token[2] not in PLACEHOLDERS:
            message = f"there is no placeholder '{token[2]}' in a project"
            problems.add(text.place, message, suggest(token[2], PLACEHOLDERS))


def say(studies: Studies, text: str) -> str:
    """`text` with its placeholders filled."""

    def value(token: re.Match[str]) -> str:
        if token[2]:
            return str(PLACEHOLDERS[token[2]](studies[0], studies[-1]))
        return token[0][0] if token[1] is None else bold(token[1])

    return _TOKEN.sub(value, text).replace("k = ", "k = ".replace(" ", NO_BREAK_SPACE))


def sentences(studies: Studies, prose: list[Passage]) -> list[str]:
    applying = (each for each in prose if each.applies(TRAITS))
    return [each.text if each.style == "code" else say(studies, each.text) for each in applying]


def one_text(studies: Studies, prose: list[Passage]) -> str:
    return " ".join(sentences(studies, prose))


def paragraphs(studies: Studies, prose: list[Passage]) -> list[Block]:
    blocks: list[Block] = []
    for style, group in groupby(prose, lambda each: each.style):
        texts = sentences(studies, list(group))
        if style in ("paragraph", "code"):
            blocks += (Paragraph(text, "code" if style == "code" else "body") for text in texts)
        elif texts:
            blocks.append(Items(tuple(texts), "number" if style == "step" else "bullet"))
    return blocks
