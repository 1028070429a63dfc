from collections import Counter

import pytest

from fqg_gen import UsageError
from fqg_gen.pack.curriculum import Curriculum


def play(curriculum, results):
    for result in results:
        curriculum.record(curriculum.level, result == "+")
    return curriculum.level


def test_the_default_is_70_of_the_last_100():
    curriculum = Curriculum([1, 2])
    assert play(curriculum, "-" * 31 + "+" * 69) == 1
    assert play(curriculum, "+") == 2


def test_each_level_needs_a_full_window_of_its_own():
    curriculum = Curriculum([5, 2, 9], threshold=0.5, window=4)
    assert play(curriculum, "+++") == 2
    assert play(curriculum, "+") == 5
    assert play(curriculum, "+++") == 5
    assert play(curriculum, "-") == 9
    assert not curriculum.finished
    assert play(curriculum, "--++") == 9
    assert curriculum.finished


def test_episodes_of_other_levels_do_not_count():
    curriculum = Curriculum([1, 2, 3], window=1)
    play(curriculum, "+")
    curriculum.record(1, True)
    assert curriculum.level == 2


@pytest.mark.parametrize(("review", "drawn"), [(0, {3: 100}), (0.5, {1: 25, 2: 25, 3: 50})])
def test_review_is_shared_among_the_levels_passed(review, drawn):
    curriculum = Curriculum([1, 2, 3, 4], window=1, review=review)
    assert curriculum.draw(0) == 1
    play(curriculum, "++")
    assert Counter(curriculum.draw(n / 100) for n in range(100)) == drawn


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"levels": []}, "at least one level"),
        ({"threshold": 70}, "threshold must be from 0 to 1, not 70"),
        ({"window": 0}, "window must be"),
        ({"review": 1}, "review must be"),
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises(UsageError, match=cause):
        Curriculum(**{"levels": [1]} | settings)
