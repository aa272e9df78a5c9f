"""The shared play test: what must hold of every game, under each preset and each option."""

from random import Random

import pytest

import cardkit
from cardkit.engine.record import record_of
from cardkit.testing import check_game, played_out
from tests.playing import IDS, SHORT, recorded_game, recorded_text, rules_of, transcript


def variants():
    for game in IDS:
        rulebook = rules_of(game).rulebook
        defaults = rulebook.read_options({})
        choices = [{"preset": preset} for preset in rulebook.preset_names]
        for option in rulebook.house_rules:
            choices += [
                {option: value} for value in rulebook.values_of(option) if value != getattr(defaults, option)
            ]
        for options in choices:
            yield pytest.param(game, options, id=f"{game}-{'='.join(map(str, *options.items()))}")


@pytest.mark.parametrize(("game_id", "options"), list(variants()))
def test_a_deal_keeps_to_the_rules(game_id, options):
    game = cardkit.game(game_id, **SHORT.get(game_id, {}) | options)
    check_game(game, seed=Random(str(options)).randrange(1000))


@pytest.mark.parametrize("game_id", IDS)
def test_a_match_ends_and_replays_without_its_seed(game_id):
    game = cardkit.game(game_id, **SHORT.get(game_id, {}))
    end = played_out(game.match(5), 5, 0.9)
    assert len(end.scores) == end.seats
    assert all(str(text) for state in end.history() for text in state.news(0))
    record = record_of(end).model_copy(update={"seed": 999})
    assert record.replay(end.variant.rules).verdict().to_dict() == end.verdict().to_dict()


@pytest.mark.parametrize("game_id", [game for game in IDS if rules_of(game).has_secrets])
def test_a_redeal_changes_what_is_hidden_and_plays_to_the_end(game_id):
    history = recorded_game(game_id).history()
    state = history[len(history) // 5]
    others = [state.redeal(state.turn, seed) for seed in range(3)]
    assert len({repr(vars(other.position) | {"shuffles": None}) for other in others}) > 1
    assert all(played_out(other, 0, 0.9).scores for other in others)


@pytest.mark.parametrize("game_id", IDS)
def test_the_recorded_game_reads_as_it_did(game_id):
    assert transcript(recorded_game(game_id)) == recorded_text(game_id)
