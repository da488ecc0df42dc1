import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.game.bets import Bet, Line
from app.game.context import Action, Game, IllegalMove
from app.game.dice import FairDice, ScriptedDice
from app.game.rounds import Shooter
from app.storage.formats.decoding import encode
from app.storage.formats.match import dump_game, load_game, load_round
from tests.player import faces

MOVES = st.lists(
    st.tuples(
        st.sampled_from(["roll"] * 8 + ["throw", "finish_turn", "finish_game", "give_up"]),
        st.integers(1, 10_000),
        st.sampled_from(Line),
        st.floats(0, 1),
    ),
    max_size=40,
)


def positions(seed, moves):
    """The game, and all of its rounds so far, after each move."""
    game, dice, rounds = Game(6), FairDice(seed, ""), []
    for move, wager, line, share_of_odds in moves:
        if game.is_over:
            return
        if game.awaits_wager:
            game.place_bet(wager * 100, line, dice)
            rounds.append(game.round)
            yield game, rounds
        if game.shooter is Shooter.PLAYER:
            limit = game.round.player.bet.odds_limit(game.state)
            game.set_odds(int(limit // 100 * share_of_odds) * 100)
        if move == "give_up":
            game.give_up()
        else:
            rounds += (getattr(game, move)(dice) or [])[1:]
        yield game, rounds


@given(st.binary(max_size=4), MOVES)
def test_saving_and_loading_after_any_move_changes_nothing(seed, moves):
    for game, rounds in positions(seed, moves):
        assert load_game(dump_game(game)) == game
        for round_ in rounds[: game.rounds_played]:
            assert load_round(encode(round_)) == round_


@given(st.binary(max_size=4), MOVES)
def test_each_tally_is_the_sum_of_its_turns(seed, moves):
    for game, rounds in positions(seed, moves):
        for shooter in Shooter:
            payouts = [round_.turn(shooter).payout for round_ in rounds]
            assert game.tallies[shooter] == sum(payout.net for payout in payouts if payout)


def opened(totals, rounds=1, wagers=(10, 10, 10), line=Line.PASS):
    game, dice = Game(rounds), ScriptedDice([faces(total) for total in totals], wagers)
    game.place_bet(1000, line, dice)
    return game, dice


@pytest.mark.parametrize(
    ("totals", "wager", "verdict"),
    [([7, 2], 10, "won"), ([2, 7], 10, "lost"), ([7, 7], 10, "tied"), ([2, 2], 11, "won")],
)
def test_the_higher_tally_wins_even_below_zero(totals, wager, verdict):
    game, dice = opened(totals, wagers=[wager])
    assert game.verdict is None
    game.roll(dice)
    assert game.verdict == verdict


@pytest.mark.parametrize(
    ("action", "rolls", "finished"),
    [(Action.ROLL, 2, []), (Action.FINISH_TURN, 4, [1]), (Action.FINISH_GAME, 6, [1, 2])],
)
def test_a_move_sets_its_bet_and_then_throws_as_far_as_its_action_says(action, rolls, finished):
    game, dice = Game(2), ScriptedDice([faces(total) for total in [4, 5, 4, 7, 7, 7]], [10, 10])
    game.play(Bet(1000), Action.ROLL, dice)
    turn = game.round.player
    rounds = game.play(Bet(1000, odds=500), action, dice)
    assert [round_.number for round_ in rounds] == finished
    assert (game.rolls_thrown, turn.bet.odds) == (rolls, 500)


def test_finishing_the_game_repeats_the_wager_and_line_but_not_the_odds():
    game, dice = opened([4, 7, 2, 5, 7, 2, 3, 2], rounds=3, line=Line.DONT_PASS)
    game.roll(dice)
    game.set_odds(2000)
    bets = [round_.player.bet for round_ in game.finish_game(dice)]
    assert [(bet.wager, bet.line, bet.odds) for bet in bets] == [
        (1000, "dont-pass", 2000),
        (1000, "dont-pass", 0),
        (1000, "dont-pass", 0),
    ]
    assert game.is_over


@pytest.mark.parametrize(
    ("totals", "rounds", "move"),
    [
        ([7, 7], 1, lambda game, dice: game.place_bet(1000, Line.PASS, dice)),
        ([7, 7], 1, lambda game, dice: game.give_up()),
        ([7, 7], 2, Game.roll),
        ([7, 7], 2, Game.finish_game),
        ([7, 7], 2, lambda game, dice: game.place_bet(0, Line.PASS, dice)),
        ([7, 7], 2, lambda game, dice: game.place_bet(150, Line.PASS, dice)),
        ([7, 7], 2, lambda game, dice: game.place_bet(1_000_100, Line.PASS, dice)),
        ([], 1, lambda game, dice: game.set_odds(100)),
        ([4], 1, lambda game, dice: game.set_odds(3100)),
        ([4], 1, lambda game, dice: game.set_odds(-100)),
        ([4], 2, lambda game, dice: game.place_bet(1000, Line.PASS, dice)),
        ([7, 4], 1, lambda game, dice: game.set_odds(100)),
        ([7, 7], 1, lambda game, dice: game.play(Bet(1000), Action.ROLL, dice)),
        ([7, 7], 2, lambda game, dice: game.play(Bet(1000, odds=100), Action.ROLL, dice)),
        ([4], 1, lambda game, dice: game.play(Bet(1000, odds=3100), Action.ROLL, dice)),
        ([4], 1, lambda game, dice: game.play(Bet(2000), Action.ROLL, dice)),
        ([4], 1, lambda game, dice: game.play(Bet(1000, Line.DONT_PASS), Action.ROLL, dice)),
    ],
)
def test_an_illegal_move_raises_and_changes_nothing(totals, rounds, move):
    game, dice = opened(totals, rounds)
    for _ in totals:
        game.throw(dice)
    before = copy.deepcopy(game)
    with pytest.raises(IllegalMove):
        move(game, dice)
    assert game == before


def test_a_game_given_up_takes_no_more_rolls():
    game, dice = opened([4, 4])
    game.roll(dice)
    game.give_up()
    with pytest.raises(IllegalMove):
        game.roll(dice)


@pytest.mark.parametrize(("dollars", "cents"), [(4, 500), (5, 500), (20, 2000), (21, 2000)])
def test_a_script_cannot_make_the_computer_wager_outside_its_range(dollars, cents):
    game, _ = opened([], wagers=[dollars])
    assert game.round.computer.bet.wager == cents


def test_an_unknown_action_is_refused_before_the_bet_is_placed():
    game = Game(1)
    with pytest.raises(IllegalMove, match="no action 'throw'"):
        game.play(Bet(1000), "throw", ScriptedDice([], [10]))
    assert game == Game(1)
