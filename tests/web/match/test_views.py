"""What the felt says, asked of the views with no app and no browser."""

import pytest

from app.game.bets import Bet, Line
from app.game.context import Action, Game
from app.game.dice import ScriptedDice
from app.game.states import ComeOut, Point
from app.storage.games.matches import StoredMatch
from app.text import wording
from app.web.match.views.play import play_view
from tests.player import faces


def view_after(totals, line=Line.PASS, rounds=3, action=Action.FINISH_TURN, **options):
    game, dice = Game(rounds), ScriptedDice([faces(total) for total in totals], [18])
    finished = game.play(Bet(1000, line), action, dice)
    match = StoredMatch("0" * 32, "owner", 1, b"seed", "", game, finished)
    return play_view(match, "/", **{"typed": {}, "errors": {}, "notice": ""} | options)


@pytest.mark.parametrize(
    ("state", "line", "hope"),
    [
        (ComeOut(), Line.PASS, "Roll a 7 or 11 to win at once"),
        (ComeOut(), Line.DONT_PASS, "Roll a 2 or 3 to win at once"),
        (Point(9), Line.PASS, "Roll another 9 before a 7"),
        (Point(8), Line.DONT_PASS, "Roll a 7 before another 8"),
    ],
)
def test_a_plain_line_says_what_to_hope_for(state, line, hope):
    assert wording.goal(state, line) == hope


@pytest.mark.parametrize(
    ("totals", "rounds", "standing"),
    [
        ([2, 7], 2, ("You trail by $28. Last round.", "lose")),
        ([2, 2], 3, ("You lead by $8.", "win")),
    ],
)
def test_a_plain_line_says_where_the_match_stands(totals, rounds, standing):
    assert view_after(totals, rounds=rounds).standing == standing


@pytest.mark.parametrize(
    ("totals", "line", "badges"),
    [
        ([7, 7], Line.PASS, [("You win $10", "win"), ("I win $18", "lose")]),
        ([2, 2], Line.PASS, [("You lose $10", "lose"), ("I lose $18", "win")]),
        ([12, 2], Line.DONT_PASS, [("You push", "push"), ("I lose $18", "win")]),
    ],
)
def test_color_means_good_or_bad_for_the_player(totals, line, badges):
    view = view_after(totals, line)
    assert [turn.badge for turn in view.felt.turns] == badges
    assert [turn.badge for turn in view.log[0].turns] == badges


def test_the_replay_tells_every_roll_and_keeps_the_result_for_the_last():
    replay = view_after([4, 4, 9, 6, 9]).felt.replay
    told = [
        (scene.turn.shooter, scene.throw and scene.throw.call, scene.point, scene.badge, scene.goal)
        for scene in replay.scenes
    ]
    assert told == [
        ("player", "roll of 4", 4, ("You win $10", "win"), ""),
        ("computer", None, 0, None, "Hope that I roll a 2, 3 or 12"),
        ("computer", "roll of 9", 9, None, "Hope that I roll a 7 before another 9"),
        ("computer", "roll of 6", 9, None, "Hope that I roll a 7 before another 9"),
        ("computer", "roll of 9", 9, ("I win $18", "lose"), ""),
    ]
    assert (replay.heading, replay.earlier_tally) == ("Round 1 of 3", "$0")


@pytest.mark.parametrize("length", [15, 40, 200])
def test_a_long_turn_speeds_up_and_its_scenes_never_overlap(length):
    replay = view_after([7, 4] + [5] * length + [7]).felt.replay
    starts, ends = ([getattr(scene, name) for scene in replay.scenes] for name in ["start", "end"])
    assert [*starts, replay.end] == [0, *ends]
    beats = [scene.end - scene.start for scene in replay.scenes[2:-1]]
    assert beats == sorted(beats, reverse=True)
    assert beats[0] > beats[-1]
    assert replay.end < 100


@pytest.mark.parametrize("options", [{"errors": {"wager": "No."}}, {"notice": "Moved on."}])
def test_nothing_is_replayed_where_nothing_was_thrown(options):
    assert view_after([7, 7], **options).felt.replay is None


@pytest.mark.parametrize(
    ("errors", "focus"), [({}, "action"), ({"line": "?"}, "action"), ({"odds": "?"}, "odds")]
)
def test_the_focus_is_on_roll_or_on_the_first_refused_field(errors, focus):
    assert view_after([4], action=Action.ROLL, errors=errors).focus == focus
