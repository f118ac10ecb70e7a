import pytest
from specs import SAME_AS_SPAM, SPAM

import worksheets

TASK = "{text: Do this., sample: Done.}"


@pytest.mark.parametrize("position", [0, 1, None])
def test_a_new_key_goes_before_the_next_inherited_key_that_is_named(position):
    names = list(worksheets.load(SPAM).spec.early_finishers)
    following = "" if position is None else f", {names[position]}: {{}}"
    lesson = worksheets.load_text(
        f"{SAME_AS_SPAM}early_finishers: {{a: {TASK}, b: {TASK}{following}}}"
    )
    at = len(names) if position is None else position
    assert list(lesson.spec.early_finishers) == [*names[:at], "a", "b", *names[at:]]
