"""The dealer's shortcuts: what each one calls, and which of them suit the moment."""

from dataclasses import dataclass
from enum import StrEnum

from app.casino.routines.calls import BetCall, Call, OddsCall, Parlay, Press, SameBets, TakeDown
from app.casino.routines.targets import place_bets, smallest_group_bet
from app.casino.rules.line_bets import Odds
from app.casino.rules.spots import Bets, Spot
from app.casino.seats.memory import HIT_FAMILIES
from app.casino.table.betting import Betting
from app.casino.table.dealer import Called
from app.game.states import Outcome


class Shortcut(StrEnum):
    INSIDE = "inside"
    ACROSS = "across"
    SAME_BETS = "same"
    PRESS = "press"
    UP_A_UNIT = "up-a-unit"
    PARLAY = "parlay"
    ALL_DOWN = "all-down"
    ALL_ODDS = "all-odds"  # full odds behind every bet
    # These are for the bet that the last roll gave a point.
    SINGLE_ODDS = "odds-1"
    DOUBLE_ODDS = "odds-2"
    FULL_ODDS = "full"


NEW_ODDS = {Shortcut.SINGLE_ODDS: 1, Shortcut.DOUBLE_ODDS: 2, Shortcut.FULL_ODDS: 0}  # multiples
IN_THE_SHEET = [shortcut for shortcut in Shortcut if shortcut not in NEW_ODDS]


@dataclass(frozen=True, kw_only=True)
class _UpAUnit(Press):
    """It reaches a proper bet, as a tap does."""

    def _changed(self, stake: int, spot: Spot) -> int:
        return spot.rounded_up(stake + spot.unit)


def trying(shortcut: Shortcut, betting: Betting) -> Called:
    """What it would do now. Only Take down lowers a bet. Raises `BetsRefused`."""
    call = _call(shortcut, betting)
    return betting.trying([call] if call else [], lowers_nothing=shortcut is not Shortcut.ALL_DOWN)


def numbers_to_press(betting: Betting) -> tuple[tuple[str, ...], bool]:
    """The bets on the number just rolled, or else those on all numbers; and whether the former."""
    spots, rolled = betting.table.layout.spots, betting.seat.memory.last.total
    numbers = tuple(_on_numbers(betting.seat.bets | betting.offered, betting))
    hit = tuple(name for name in numbers if spots[name].number == rolled)
    return hit or numbers, bool(hit)


def new_odds(betting: Betting) -> list[Odds]:
    """Behind the bets that the last roll gave a point."""
    table, last = betting.table, betting.seat.memory.last
    return [
        odds
        for odds in table.layout.odds_spots
        if odds.behind.family in last.bets  # Pass, Come and the Don'ts start on a spot of that name
        and odds.behind.name in betting.start.bets
        and odds.behind.state(table.situation).point == last.total
    ]


def at_hand(betting: Betting, has_bets_to_put_back: bool) -> tuple[list[Shortcut], bool]:
    """Those that suit the moment, and whether the last roll still calls for one of them."""
    shortcuts, is_timely = _after_the_roll(betting)
    if not has_bets_to_put_back:
        return shortcuts, is_timely
    last = betting.seat.memory.last
    calls_for_it = last.outcome is Outcome.POINT_SET or any(map(last.lost, last.nets))
    return [*shortcuts, Shortcut.SAME_BETS], is_timely or calls_for_it


def _after_the_roll(betting: Betting) -> tuple[list[Shortcut], bool]:
    """They go by the felt as the roll left it, so that none takes another's place under a thumb."""
    last, stood, bets = betting.seat.memory.last, betting.start.bets, betting.seat.bets
    odds, presses = new_odds(betting), [Shortcut.PRESS, Shortcut.UP_A_UNIT, Shortcut.PARLAY]
    lacks_odds = bool(odds) and not any(one.name in bets for one in odds)
    if last.was_hit:
        is_unanswered = all(bets.get(name) == stood.get(name) for name in last.won)
        shortcuts = [*presses[:2], Shortcut.FULL_ODDS] if odds else presses
        return shortcuts, is_unanswered or lacks_odds
    if odds:
        return list(NEW_ODDS), lacks_odds
    if _on_numbers(stood, betting):
        return presses, False
    has_a_win = any(name in stood for name in last.won)
    groups = [Shortcut.INSIDE, Shortcut.ACROSS]
    return [*groups, Shortcut.PARLAY] if has_a_win else groups, False


def _call(shortcut: Shortcut, betting: Betting) -> Call | None:
    match shortcut:
        case Shortcut.INSIDE | Shortcut.ACROSS:
            units = smallest_group_bet(shortcut, betting.table.layout).units
            return BetCall(targets=place_bets(shortcut), units=units)
        case Shortcut.SAME_BETS:
            return SameBets()
        case Shortcut.PRESS:
            has_pressed = betting.since_roll.offers.has_pressed
            return None if has_pressed else Press(targets=numbers_to_press(betting)[0])
        case Shortcut.UP_A_UNIT:
            return _UpAUnit(targets=numbers_to_press(betting)[0])
        case Shortcut.PARLAY:
            return Parlay(targets=_wins_to_add(betting))
        case Shortcut.ALL_DOWN:
            return TakeDown()
        case Shortcut.ALL_ODDS:
            return OddsCall()
    targets = tuple(odds.name for odds in new_odds(betting))
    return OddsCall(targets=targets, multiple=NEW_ODDS[shortcut]) if targets else None


def _wins_to_add(betting: Betting) -> tuple[str, ...]:
    """A win is added once, so a bet that has been raised since has had it."""
    last, bets = betting.seat.memory.last, betting.seat.bets | betting.offered
    winners = [name for name in last.won if bets.get(name)]
    hit = [name for name in winners if name in _on_numbers(bets, betting)]
    return tuple(name for name in hit or winners if bets[name] <= last.bets[name])


def _on_numbers(bets: Bets, betting: Betting) -> list[str]:
    spots = betting.table.layout.spots
    return [name for name, stake in bets.items() if stake and spots[name].family in HIT_FAMILIES]
