"""A project's figures with no PDF: as JSON, and as a short table."""

from typing import Any

from worksheets.blocks import plain
from worksheets.documents.plain_working import Working
from worksheets.project.documents import headline_figures
from worksheets.project.load import Project
from worksheets.project.study import Study
from worksheets.project.words import words


def project_solution(project: Project) -> dict[str, Any]:
    last = project.studies[-1]
    return {
        "id": project.id,
        "kind": "project",
        "k": last.k,
        "data": list(map(_study, project.studies)),
        "chosen_k": last.chosen_k,
        "acceptable_ks": last.acceptable_ks,
    }


def _study(study: Study) -> dict[str, Any]:
    def results(scaled: bool) -> dict[str, Any]:
        counts = study.confusion(scaled).counts
        by_k = [
            {
                "k": k,
                "test": study.score(scaled, k)._asdict(),
                "folds": [score._asdict() for score in study.folds(scaled, k)],
            }
            for k in study.ks
        ]
        matrix = [[counts[truth, answer] for answer in study.classes] for truth in study.classes]
        return {"by_k": by_k, "confusion": matrix}

    return {
        "name": str(study.name),
        "features": list(map(str, study.data.features)),
        "classes": study.sizes(),
        "test_classes": study.sizes(study.split.testing),
        "raw": results(False),
        "standardized": results(True),
    }


def project_working(project: Project) -> list[Working]:
    head = [words(key) for key in ("step_number", "figure", "expected")]
    rows = [list(map(plain, row)) for row in headline_figures(project.studies)]
    return [Working(project.title, [head, *rows], [words("ties")])]
