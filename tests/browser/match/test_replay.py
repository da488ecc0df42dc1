"""The computer's turn. Its animations are set to a moment, so that no test races them."""

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.moves import move, ready, rolls_made, start

ROUND = [2, 9, 6, 8, 9]  # the player loses at once, and the computer makes its point


def seek(page, seconds):
    page.evaluate(
        """time => document.getAnimations().forEach(animation => {
            animation.pause();
            animation.currentTime = time;
        })""",
        seconds * 1000,
    )


def seen(page):
    return " ".join(page.locator("main").inner_text().split())


def replaying(visit, rounds, **options):
    page = start(visit([*ROUND, 4], **options), rounds)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    move(page)
    return page


@pytest.mark.parametrize(
    ("scripts", "rounds", "outcome"), [(False, 2, "You trail by $30"), (True, 1, "Computers Rule!")]
)
def test_each_roll_comes_in_turn_and_nothing_tells_the_result_early(
    visit, scripts, rounds, outcome
):
    page = replaying(visit, rounds, size=(1280, 800), java_script_enabled=scripts)
    for seconds, call in [(1, 2), (3, 9), (4.2, 6), (5.2, 8)]:
        seek(page, seconds)
        expect(page.locator(".call strong:visible")).to_have_text([f"roll of {call}"])
        assert page.locator(".stage svg:visible").first.bounding_box()["width"] > 40
        for spoiler in ["I win", "$20 ahead", "me $20", "winnings: $20", outcome]:
            assert spoiler not in seen(page) + page.title()
        assert "Round 2" not in seen(page)
    if scripts:
        assert checks.faults(ready(page)) == []
    seek(page, 6.6)
    assert "roll of 9 (hit the point - win) I win $20" in seen(page)
    assert outcome not in seen(page)
    seek(page, 7.3)
    assert outcome in seen(page)
    assert "My current winnings: $20" in seen(page)
    assert "Now it's my turn" not in seen(page)


def test_the_title_tells_the_verdict_once_the_replay_has(visit):
    page = start(visit([7, 2]), 1)
    move(page)
    expect(page).to_have_title("Game Over – Humans Rule! · Craps", timeout=20_000)


def test_the_player_may_roll_on_during_the_replay(visit):
    page = replaying(visit, 2)
    move(page)
    assert rolls_made(page) == 2


def test_with_reduced_motion_it_is_all_there_at_once(visit):
    page = replaying(visit, 2, reduced_motion="reduce")
    expect(page.locator(".replay")).to_be_hidden()
    expect(page.locator(".recap .badge:visible")).to_have_text(["You lose $10", "I win $20"])
    expect(page.locator(".trail .dice:visible")).to_have_count(4)


@pytest.mark.parametrize("scripts", [True, False])
def test_skip_ends_the_replay_and_enter_on_it_makes_no_move(visit, scripts):
    page = replaying(visit, 2, java_script_enabled=scripts)
    seek(page, 1)
    skip = (ready(page) if scripts else page).get_by_label("Skip")
    skip.press("Enter")
    if not scripts:
        skip.press("Space")
    expect(page.locator(".recap")).to_be_visible()
    assert rolls_made(page) == 1


def test_a_page_that_is_only_opened_replays_nothing(visit):
    page = replaying(visit, 2)
    page.reload()
    expect(page.locator(".recap")).to_be_visible()


def test_the_felt_does_not_tell_a_coming_win_from_a_loss(visit):
    def felt(rolls):
        page = start(visit(rolls, size=(375, 553), reduced_motion="reduce"), 1)
        move(page)
        return page.locator(".felt").bounding_box()["height"]

    assert felt([7, 2]) == felt([2, 7])
