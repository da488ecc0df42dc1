"""`craps play`: the match in a terminal. It shows how `app/game/` is used, without the web."""

import sys

import click

from app.game.bets import DOLLAR, MAX_WAGER, Line
from app.game.context import MAX_ROUNDS, Game
from app.game.dice import Dice, SeededDice
from app.game.rounds import Shooter
from app.text import wording
from app.text.amounts import DOLLARS, ROUNDS, BadAmount, Unit, read_amount


@click.command()
def play() -> None:
    """Play a match against the computer, here in the terminal."""
    try:
        play_match(SeededDice(seed=None))
    except (EOFError, KeyboardInterrupt):
        print()


def play_match(dice: Dice) -> None:
    print("State of game ...")
    game = Game(ask(wording.ASK_ROUNDS, ROUNDS, MAX_ROUNDS))
    while not game.verdict:
        if game.rounds_played:
            print("\n------------")
        print(f"\n{wording.SHOOTING[Shooter.PLAYER]}")
        wager = ask(wording.ASK_WAGER, DOLLARS, MAX_WAGER // DOLLAR)
        game.place_bet(wager * DOLLAR, Line.PASS, dice)
        (played,) = game.finish_turn(dice)  # the state, ComeOut or Point, handles each roll

        print(wording.wagers(Shooter.COMPUTER, played.computer), end="\n\n")
        print(*wording.calls(played.player), end="\n\n")
        print(wording.SHOOTING[Shooter.COMPUTER], *wording.calls(played.computer), end="\n\n")
        for shooter, tally in game.tallies.items():
            print(f"{wording.WINNINGS[shooter]}: {wording.money(tally)}")
    print(f"\n{wording.ENDINGS[game.verdict]}")


def ask(question: str, unit: Unit, most: int) -> int:
    is_piped = not sys.stdin.isatty()  # a terminal echoes each answer, but a pipe does not
    while True:
        try:
            answer = read_amount(input(f"{question} "), unit, 1, most)
        except BadAmount as refusal:
            print(f"\n{refusal}" if is_piped else refusal)
            continue
        if is_piped:
            print(f"{unit.symbol}{answer:,}")
        return answer
