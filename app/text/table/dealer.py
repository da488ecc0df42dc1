"""What the dealer says aloud after a roll: the call, what became of your bets, and what is next."""

from collections.abc import Mapping, Sequence

from app.casino.rules.house import Chips
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import ComeBet
from app.casino.rules.side_bets import NumberBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, Family
from app.casino.seats.history import Settlement, TableThrow
from app.casino.seats.seat import Seat
from app.casino.table.betting import Betting
from app.casino.table.hosted import Guest, HostedTable
from app.casino.table.readiness import Readiness
from app.casino.table.summary import leaders_on_a_seven
from app.casino.table.table import Table
from app.game.bets import DOLLAR, Line, Result
from app.game.chances import totals_that
from app.game.states import Outcome
from app.text.table.how_paid import how_paid
from app.text.table.wording import is_hard, is_odds, name_of, progress, spot_name, stakes
from app.text.wording import count, either, isolated, listed, money, ratio, signed

MOST_NAMED = 2  # more winners or losers than this are told together
ROOM_FOR_NAMES = 20  # characters, on a phone; people whose names are longer together are counted

_WORDS = "two three four five six seven eight nine ten eleven twelve"
_TOTALS = dict(enumerate(_WORDS.split(), start=2))
_NICKNAMES = {2: "aces", 3: "ace-deuce", 5: "no Field", 9: "in the Field", 12: "boxcars"}


class Talk:
    """All that he says of the last roll to one viewer. A watcher has no `guest` or `betting`."""

    def __init__(self, hosted: HostedTable, guest: Guest | None, betting: Betting | None) -> None:
        table, last = hosted.table, hosted.last_throw
        self.table, self.guest = table, guest
        self.needed = what_is_needed(table, guest.seat if guest else None)
        says_to_leave = betting and betting.advice and betting.advice.cashes_out
        self.warning = "Your routine says to cash out." if says_to_leave else ""
        self.own = own = last.settlement_of(guest.seat) if last and guest else None
        self.net = own.net if own and own.nets else None
        self.how_paid = how_paid(last, own, table.layout) if last and own else []
        # The lost stakes are listed only where the roll's result is a sum of several bets.
        lost = {name: -cents for name, cents in own.nets.items() if cents < 0} if own else {}
        is_a_sum = lost and (self.how_paid or len(lost) > MOST_NAMED)
        self.lost = stakes(lost, table.layout) if is_a_sum else ""

        if last is None:
            is_playing = betting and betting.seat.is_in
            first_step = "Pick a roll below" if table.has_own_dice else "Tap a spot to bet"
            first_step = "Just roll" if betting and betting.advice else first_step
            self.call = f"Welcome! {first_step}." if is_playing else "Place your bets!"
            self.happened = welcome(table) if is_playing else "No dice have been thrown."
            self.is_fresh = False
            return
        self.call = stickman_call(last)
        self.is_fresh = guest is None or guest.rolls_since_move > 0  # until the viewer's next move
        happened = what_happened(last, own, table.layout) if own else []
        if guest and guest.rolls_since_move > 1:
            total = sum(guest.nets_since_move.values())
            happened.append(f"{guest.rolls_since_move} rolls since your move: {signed(total)}.")
        self.happened = " ".join(happened)

    @property
    def news(self) -> str:
        """What a screen reader says: a roll once, and after a move without one, the bets."""
        table, guest = self.table, self.guest
        if self.is_fresh:
            names_several_amounts = self.net is not None and self.happened.count("$") > 1
            in_all = f"In all, {signed(self.net or 0)}." if names_several_amounts else ""
            # A screen reader skips text that has not changed, so each roll is numbered.
            told = [f"Roll {table.rolls_thrown}.", self.call, self.happened, in_all]
            return " ".join(filter(None, [*told, self.warning, self.needed]))
        if guest and (guest.receipt or guest.tabs):
            return f"You have {stakes(table.seats[guest.seat].bets, table.layout)}."
        return f"{progress(table)}." if table.rolls_thrown else f"{self.call} {self.happened}"


def welcome(table: Table) -> str:
    goal = f"have over {money(table.buy_in)}" if len(table.seats) == 1 else "have the most"
    return (
        f"Your goal: {goal} after {count(table.hands_planned, 'hand')}. "
        "A hand is one turn with the dice, until a seven out. Dashed chips are bet when you roll."
    )


def stickman_call(throw: TableThrow) -> str:
    """Such as "Six, the hard way!"."""
    total, word = throw.dice.total, _TOTALS[throw.dice.total]
    hard = is_hard(throw.dice)
    match throw.outcome:
        case Outcome.SEVEN_OUT:
            return "Seven out!"
        case Outcome.NATURAL:
            return "Seven, a winner!" if total == 7 else "Yo, eleven! A winner!"
        case Outcome.CRAPS:
            return f"{word.capitalize()} craps, {_NICKNAMES[total]}!"
        case Outcome.POINT_SET:
            return f"{'Hard ' + word if hard else word.capitalize()} is the point."
        case Outcome.HIT_POINT:
            return f"Winner, {'hard ' if hard else ''}{word}!"
    if total == 11:
        return "Yo, eleven!"
    if hard:
        return f"{word.capitalize()}, the hard way!"
    return f"{word.capitalize()}, {_NICKNAMES.get(total, 'the easy way')}."


def what_happened(throw: TableThrow, own: Settlement, layout: Layout) -> list[str]:
    """A sentence for each thing that the roll did to one seat's bets."""
    nets = {name: own.nets[name] for name in layout.spots if name in own.nets}
    told = _winners({name: net for name, net in nets.items() if net > 0})
    told += _losers({name: -net for name, net in nets.items() if net < 0}, throw, layout)
    undecided = [layout.spots[name] for name in own.bets if name not in nets]
    told += [
        f"Your {spot_name(spot.name)} moves to the {throw.dice.total}."
        for spot in undecided
        if isinstance(spot, ComeBet) and not spot.number
    ]
    if throw.outcome is Outcome.POINT_SET:
        told += _odds_on_offer(own.bets, throw.dice.total, layout)
    even = [name for name, net in nets.items() if not net]
    handed_back = [name for name in even if layout.spots[name].is_off(throw.puck, own.mode)]
    if handed_back:
        told.append("Your odds were off, and are handed back.")
    told += [
        f"{spot_name(name)} neither wins nor loses." for name in even if name not in handed_back
    ]
    spared = [
        spot.name
        for spot in undecided
        if spot.is_off(throw.puck, own.mode)
        and spot.fate(DiceSituation(throw.puck), throw.dice).pays is not None
    ]
    if len(spared) == 1:
        told.append(f"Your {spot_name(spared[0])} was off, and stays up.")
    elif spared:
        told.append(f"{len(spared)} bets were off, and stay up.")
    return told


def what_is_needed(table: Table, viewer: int | None) -> str:
    """Such as "You need a 9 before a 7."."""
    is_dealers = not table.seats[table.shooter].is_in
    is_you = table.shooter == viewer and not is_dealers
    who = "The dealer" if is_dealers else name_of(table, table.shooter, viewer)
    if table.state.is_on:
        article = "an" if table.point in (8, 11) else "a"
        return f"{who} {'need' if is_you else 'needs'} {article} {table.point} before a 7."
    winners = either(totals_that(Result.WIN, Line.PASS, table.state))
    return f"{who} {'are' if is_you else 'is'} coming out: {winners} wins on Pass."


def first_on_a_seven(
    table: Table, seats: Sequence[Seat], viewer: int | None, has_offers: bool
) -> str:
    """Blank unless a 7 would end a contest now. `seats` have their bets for that roll."""
    if len(seats) == 1 or table.hands_left > 1 or not table.state.is_on:
        return ""
    proviso = ", with these chips" if has_offers else ""
    return f"On a 7, {_who_is_first(table, seats, viewer)}{proviso}."


def _who_is_first(table: Table, seats: Sequence[Seat], viewer: int | None) -> str:
    leaders, *others = leaders_on_a_seven(table, seats)
    if others:
        return "its faces decide who is first"
    if not leaders:
        return "everyone goes broke"
    names = [isolated(table.seats[seat].name) for seat in leaders if seat != viewer]
    if len(leaders) > 1:
        sharers = listed(["you", *names] if viewer in leaders else names, "and")
        return f"{sharers} share first place"
    return f"{names[0]} finishes first" if names else "you finish first"


def status(readiness: Readiness, index: int) -> str:
    """Of a seat, such as "Ready" or "Cashed out". Blank if there is nothing to say."""
    seat = readiness.table.seats[index]
    if seat.is_broke:
        return "Broke"
    if seat.cashed_out:
        return "Cashed out"
    if not seat.is_person:
        return "Computer"
    if readiness.table.people_in == [index]:
        return ""
    if index in readiness.ready:
        return "Ready"
    return "Away" if index in readiness.away else "Betting"


def lost_cents(bets: Bets, table: Table) -> str:
    """A warning for the first of these stakes whose win would be rounded down; or blank."""
    if table.rules.chips is Chips.CENTS:
        return ""
    for name, stake in bets.items():
        spot = table.layout.spots[name]
        for pays in spot.payouts(table.situation):
            # A fee is rounded apart from the win.
            full = spot.pays if isinstance(spot, NumberBet) and pays > 0 else pays
            if stake * full % DOLLAR:
                return (
                    f"{money(stake)} on {spot_name(name)} will lose its cents: this table pays "
                    f"whole dollars. Multiples of ${full.denominator} are paid in full."
                )
    return ""


def _odds_on_offer(bets: Bets, point: int, layout: Layout) -> list[str]:
    situation = DiceSituation(layout.states[point])
    return [
        f"Odds behind {spot_name(odds.behind.name)} pay {ratio(odds.behind.odds[point].pays)}. "
        f"The limit is {money(odds.limits(situation, bets).high.cents)}."
        for odds in layout.odds_spots
        if not odds.number and odds.behind.name in bets
    ]


def _winners(wins: Mapping[str, int]) -> list[str]:
    if len(wins) > MOST_NAMED:
        return [f"{len(wins)} bets pay {money(sum(wins.values()))}."]
    return [
        f"{spot_name(name)} {'pay' if is_odds(name) else 'pays'} {money(won)}."
        for name, won in wins.items()
    ]


def _losers(losses: Mapping[str, int], throw: TableThrow, layout: Layout) -> list[str]:
    total = throw.dice.total
    if len(losses) > MOST_NAMED:
        return [f"The {total} takes {money(sum(losses.values()))} from {len(losses)} bets."]
    told = []
    for name, lost in losses.items():
        came_easy = layout.spots[name].family is Family.HARDWAY and total != 7
        why = ": it came easy" if came_easy else ""
        verb = "lose" if is_odds(name) else "loses"
        told.append(f"{spot_name(name)} {verb} {money(lost)}{why}.")
    return told


def whom_the_dice_wait_for(readiness: Readiness, viewer: int | None) -> str:
    """Blank for someone who is the only person still in, and is not away."""
    table = readiness.table
    if absent := readiness.yet_to_sit:
        # Roll without them would skip all of these, so none is left to a count.
        betting = [isolated(table.seats[s].name) for s in readiness.waited_for if s != viewer]
        verb = "has" if len(absent) == 1 else "have"
        told = f"{listed(map(isolated, absent), 'and')} {verb} yet to sit."
        return f"The dice wait for {listed(betting, 'and')}. {told}" if betting else told
    if readiness.all_are_away and viewer in readiness.away:
        return "You are away. The dice wait for you."
    if readiness.all_are_away:
        return "Everyone is away, so the dice wait."
    if table.people_in == [viewer]:
        return ""
    if viewer in readiness.away:
        return "The dice go on without you."
    names = [table.seats[seat].name for seat in readiness.waited_for if seat != viewer]
    return f"The dice wait for {_people(names, with_you=viewer in readiness.waited_for)}."


def _people(names: list[str], with_you: bool = False) -> str:
    told = [isolated(name) for name in names]
    if len(names) > 1 and len(", ".join(names)) > ROOM_FOR_NAMES:
        told = [count(len(names), "other" if with_you else "player")]
    return listed(["you", *told] if with_you else told, "and")
