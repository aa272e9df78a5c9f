"""The shared play test: what must hold of every game, under each preset and each option."""

import json
from collections import Counter
from random import Random

import pytest

import cardkit
from cardkit.draw.render import render
from cardkit.engine.position import Move
from cardkit.engine.record import Record, record_of
from tests.playing import IDS, SHORT, played_out, recorded_game, recorded_text, rules_of, transcript

STATES_CHECKED = 12  # in each game, besides the first and the last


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


def check_moves(state, generator):
    moves = list(state.legal_moves())
    assert len(set(moves)) == len(moves) > 0
    for move in generator.sample(moves, min(len(moves), 6)):
        assert state.play(str(move)) == state.play(move)


def check_refusals(state, strangers):
    """A move from elsewhere in the game is played, or else refused with a rule. So is nonsense."""
    rulebook = state.variant.rules.rulebook
    refusals = []
    for move in [*strangers, *map(str, strangers), "", "juggle", Move("juggle"), Move("play", ("ZZ",))]:
        try:
            state.play(move)
        except cardkit.IllegalMove as refusal:
            refusals.append(refusal)
    assert len(refusals) >= 4
    assert all(rulebook.rule(refusal.rule).number in str(refusal) for refusal in refusals)


def check_secrets(state, seat, pack):
    """Whatever the hidden cards are, the seat sees the same, and a redeal learns nothing from them."""
    other = state.redeal(seat, 1)
    assert Counter(other.position.all_cards()) == pack
    assert other.view(seat) == state.view(seat) == json.loads(json.dumps(state.view(seat)))
    assert other.view(None) == state.view(None)
    assert other.redeal(seat, 2) == state.redeal(seat, 2)
    if state.turn == seat:
        assert list(other.legal_moves()) == list(state.legal_moves())


@pytest.mark.parametrize("skill", [0, 0.9], ids=["random", "strategy"])
@pytest.mark.parametrize(("game_id", "options"), list(variants()))
def test_a_deal_keeps_to_the_rules(game_id, options, skill):
    game = cardkit.game(game_id, **SHORT.get(game_id, {}) | options)
    generator = Random(f"{options}{skill}")
    end = played_out(game.deal(generator.randrange(1000)), 1, skill)
    history = end.history()
    pack = Counter(end.variant.context.pack or ())
    assert all(Counter(state.position.all_cards()) == pack for state in history)
    for state in [history[0], *generator.sample(history[:-1], min(STATES_CHECKED, end.move_count))]:
        check_moves(state, generator)
        check_refusals(state, [step.last_move for step in generator.choices(history[1:], k=3)])
        check_secrets(state, state.turn, pack)
        check_secrets(state, generator.randrange(state.seats), pack)
        assert render(state.scene(state.turn, acting=True), 390).startswith("<svg")

    assert (end.turn, list(end.legal_moves()), len(end.scores)) == (None, [], end.seats)
    assert set(end.winners) <= set(range(end.seats))
    written = end.verdict().to_dict()
    assert game.referee(written["question"], **written["facts"]).to_dict() == written
    assert Record.read(record_of(end).text().encode()).replay(end.variant.rules) == end
    with pytest.raises(cardkit.IllegalMove):
        end.play(end.last_move)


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
