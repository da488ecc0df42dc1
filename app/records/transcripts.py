"""A match or a casino table as plain text."""

from collections.abc import Iterator, Sequence

from app.casino.rules.house import DEFAULT_RULES
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import Settlement, TableThrow
from app.casino.table.summary import bankrolls, hands, is_dealers, is_in_doubt
from app.casino.table.table import Table
from app.game.context import Game
from app.game.rounds import Round, Shooter
from app.text import wording
from app.text.table.house import placard
from app.text.table.story import notes
from app.text.table.wording import (
    DICE_WERE_CHOSEN,
    against_buy_in,
    call,
    decisions,
    progress,
    stakes,
)
from app.text.wording import count, money


def match_transcript(game: Game, rounds: Sequence[Round]) -> str:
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
            f"{wording.wagers(Shooter.COMPUTER, computer)}"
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


def table_transcript(table: Table, history: Sequence[TableThrow]) -> str:
    return "\n".join(_lines(table, history)) + "\n"


def _lines(table: Table, history: Sequence[TableThrow]) -> Iterator[str]:
    names = [seat.name for seat in table.seats]
    yield f"Casino table: {count(table.hands_planned, 'hand')}, buy-in {money(table.buy_in)}"
    if table.rules != DEFAULT_RULES:
        yield f"House rules: {'; '.join(placard(table.rules))}"

    if table.has_own_dice:
        yield DICE_WERE_CHOSEN
    told: dict[int, str] = {}  # a seat's bets are told again only when they differ
    after_roll, money_after = notes(table, history, names), bankrolls(table, history)
    yield from after_roll.get(0, [])
    for hand in hands(history):
        by_dealer = is_dealers(table, hand.first_roll, hand.throws[0])
        shooter = "The dealer" if by_dealer else names[hand.shooter]
        in_doubt = is_in_doubt(table, hand.first_roll, hand.throws[0])
        yield f"\nHand {hand.number}" + ("\n" if in_doubt else f": {shooter} is shooting ...\n")
        for number, throw in enumerate(hand.throws, hand.first_roll):
            for seat, settlement in enumerate(throw.seats):
                if (bets := _bets(settlement, table)) != told.get(seat):
                    told[seat] = bets
                    yield f"{names[seat]} has {bets}"
            yield call(throw)
            for seat, settlement in enumerate(throw.seats):
                if settlement.nets:
                    decided, bankroll = decisions(settlement.nets), money(money_after[seat][number])
                    yield f"    {names[seat]}: {decided}; bankroll {bankroll}"
            yield from after_roll.get(number, [])

    yield "\n------------\n"
    for place, seat in table.standings:
        bankroll = money(table.seats[seat].bankroll)
        yield f"{place}. {names[seat]}: {bankroll} ({against_buy_in(table, seat)})"
    yield f"\n{progress(table)}"


def _bets(settlement: Settlement, table: Table) -> str:
    mode = "" if settlement.mode is BetsMode.ON else f" ({settlement.mode})"
    return stakes(settlement.bets, table.layout) + mode
