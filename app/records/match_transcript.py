"""A match as plain text."""

from collections.abc import Iterator, Sequence

from app.game.context import Game
from app.game.rounds import Round, Shooter
from app.text import wording


def transcript(game: Game, rounds: Sequence[Round]) -> str:
    return "\n\n".join(_paragraphs(game, rounds)) + "\n"


def _paragraphs(game: Game, rounds: Sequence[Round]) -> Iterator[str]:
    yield f"State of game ...\n{wording.ASK_ROUNDS} {game.rounds_planned:,}"
    tallies = dict.fromkeys(Shooter, 0)
    for round_ in rounds:
        player, computer = round_.player, round_.computer
        if round_.number > 1:
            yield "------------"
        yield (
            f"{wording.SHOOTING[Shooter.PLAYER]}\n"
            f"{wording.ASK_WAGER} {wording.wager(player)}\n"
            f"I wager {wording.wager(computer)}"
        )
        odds = f"\n{wording.odds_account(player)}" if player.bet.odds else ""
        yield " ".join(wording.calls(player)) + odds
        if player.payout and computer.payout:
            tallies[Shooter.PLAYER] += player.payout.net
            tallies[Shooter.COMPUTER] += computer.payout.net
            yield " ".join([wording.SHOOTING[Shooter.COMPUTER], *wording.calls(computer)])
            yield "\n".join(
                f"{wording.WINNINGS[shooter]}: {wording.money(tally)}"
                for shooter, tally in tallies.items()
            )
    if game.verdict:
        yield wording.ENDINGS[game.verdict]
