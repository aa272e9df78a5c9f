import pytest

from cardkit.coach.course import course_of
from cardkit.games.climbing.position import in_order


@pytest.mark.parametrize("game", ["baohuang", "gouji", "gouji_six"])
def test_a_courses_hands_are_in_order_as_the_climbing_rules_expect(game):
    for step in course_of(game).steps:
        for seat in range(step.start.seats):
            hand = step.start.position.view(seat).hand
            assert hand == in_order(hand), step.id
