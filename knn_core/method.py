"""The choices that define a nearest-neighbor method."""

from dataclasses import dataclass
from typing import Literal, get_args

Distance = Literal["manhattan", "euclidean", "squared-euclidean", "hamming", "cosine", "pearson"]
Scaling = Literal["none", "min-max", "z-score"]
Weights = Literal["equal", "inverse-distance", "inverse-square"]
Predict = Literal["label", "number"]
Ties = Literal["all", "exactly-k"]


class UndefinedError(ValueError):
    """The method has no result for this input. `example` is the row at fault, if one is."""

    def __init__(self, message: str, example: int | None = None) -> None:
        super().__init__(message)
        self.example = example


@dataclass(frozen=True)
class Method:
    """How nearness is measured and how the neighbors decide.

    With `ties="all"`, every example as near as the k-th votes, the nearest voter settles a draw,
    and row order never matters. `ties="exactly-k"` is scikit-learn's convention: earlier rows win
    a tie in distance, and the label that sorts first wins a draw.
    """

    distance: Distance = "manhattan"
    scaling: Scaling = "none"
    weights: Weights = "equal"
    predict: Predict = "label"
    ties: Ties = "all"

    def __post_init__(self) -> None:
        for name, choices in self.__annotations__.items():
            if getattr(self, name) not in get_args(choices):
                raise UndefinedError(f"{name} must be one of {', '.join(get_args(choices))}")
        if self.distance == "hamming" and self.scaling != "none":
            raise UndefinedError("hamming distance compares categories, which cannot be scaled")
        if self.is_similarity and self.weights != "equal":
            raise UndefinedError(
                f"{self.distance} is a similarity: it has no distance to weight by"
            )

    @property
    def is_similarity(self) -> bool:
        """Whether the largest measure is the nearest."""
        return self.distance in ("cosine", "pearson")

    @property
    def takes_roots(self) -> bool:
        return self.is_similarity or self.distance == "euclidean"

    @property
    def needs_rounding(self) -> bool:
        """Whether the working can hold numbers whose decimals never end."""
        return self.takes_roots or self.scaling != "none" or self.weights != "equal"
