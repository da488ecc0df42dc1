"""One row for each condition: how it is spelled, what it builds and how it is said back."""

from collections.abc import Iterable

from app.casino.routines.conditions import (
    ROLLS_ON_THE_POINT,
    AtLeast,
    Condition,
    Decided,
    EveryNthHit,
    FewerOnNumbers,
    FirstPoint,
    HandNetReaches,
    Hit,
    InARow,
    NetReaches,
    NewShooter,
    NthHit,
    NthHitOn,
    OutcomeWas,
    PointIs,
    PuckIs,
    RollIs,
    RollsWithout,
    StakeIs,
)
from app.casino.routines.targets import COME_BOXES, Target
from app.casino.rules.spots import Family
from app.casino.seats.memory import HITS, POINTS_MADE, ROLLS
from app.game.states import Outcome
from app.text.routines.grammar import NO_MATCH, Rule
from app.text.routines.mistakes import Doubt, Mistake, doubt, quoted
from app.text.routines.nouns import ORDINALS, Amount, Item
from app.text.routines.rows import PLACE_AND_BUY, Line, Row, cents, counted
from app.text.routines.telling import Telling
from app.text.table.wording import spot_name
from app.text.wording import count as counting
from app.text.wording import either, money

_CALLED = ("craps", "aces", "snake eyes", "ace deuce", "yo", "boxcars", "midnight")

# The words that several rows share.
WORDS = [
    Rule("if", loose="if|when|whenever|once|every-time|each-time|any-time|as-soon-as|the-moment"),
    Rule(
        "lead",
        loose="""{if}
        after|while|at|upon|during|before|for|in|every|as-long-as|only-if|only-when
        wait until|till|for
        right|just|only after
        after|before|for|at every""",
    ),
    Rule("shooter", loose="shooter|shooters|roller|he|she|they|theyre|were|someone|dice"),
    Rule("the_point", "point", "puck|pt|button|points"),
    Rule("wins", "wins|win", "won|hits|hit|pays|paid|winner\ngets|is|was hit|paid"),
    Rule("loses", "loses|lose", "lost|loss|losses|misses|fails|loser|knocked-off|knocked-down"),
    Rule(
        "several_hits",
        loose="{numeral}",
        build=lambda typed, numeral: NO_MATCH if numeral == "1" else numeral,
    ),
    Rule("back_to_back", loose="back-to-back", build=lambda typed: "2"),
    Rule(
        "nickname",
        loose="{total}",
        build=lambda typed, total: (total,) if typed.lower() in _CALLED else NO_MATCH,
    ),
    Rule("in_a_row", "in-a-row", "straight|running|consecutive|consecutively|back-to-back"),
    Rule(
        "this_shooter",
        "this-shooter",
        """on|off|for|in|by|with|from|during? this|one|a|the|any current|single|same? shooter|hand
        on him|her
        per shooter|hand""",
    ),
    Rule(
        "or_more", "or-more", "or-higher|or-above|or-over|or-better|or-worse|+", lambda typed: True
    ),
    Rule(
        "reaches",
        loose="""reaches|reach|reached|hits|hit|is|are|at|of|=|gets-to|get-to
        is|are at|at-least""",
    ),
    Rule(
        "up",
        "up",
        """ahead|win|won|made|+
        up|ahead by|at-least
        profit|profits|winnings {reaches}?""",
    ),
    Rule(
        "down",
        "down",
        """behind|lose|lost|stuck
    down|behind by|at-least
    loss|losses {reaches}?""",
    ),
    Rule(
        "goal",
        loose="""win-goal|win-limit|stop-win|profit-goal|profit-target {reaches}? :?
        win-target|take-profit|goal|target {reaches}? :?""",
    ),
    Rule("stop_loss", loose="stop-loss|loss-limit|max-loss {reaches}? :?"),
    Rule(
        "loss",
        loose="{MONEY}",
        build=lambda typed, money: Amount(money[1:], typed) if money[0] == "-" else NO_MATCH,
    ),
    Rule("loss", loose="minus {dollars}", build=lambda typed, dollars: dollars),
    Rule(
        "rolled",
        loose="""rolls|roll|rolled|thrown|shows|come
        is|was|gets|been rolled|thrown
        come|shows up""",
    ),
]


def _points(line: Line, points: Iterable[str]) -> Condition:
    for point in points:
        if point not in map(str, line.layout.points):
            raise Mistake(
                f"{quoted(point)} is never the point. Use {either(line.layout.points)}.", point
            )
    return PointIs(frozenset(map(int, points)))


def _decidable(line: Line, spot: Iterable[Item] | None) -> tuple[Target, ...]:
    """A bare number is its Buy bet too, and a Come bet is decided on its number too."""
    targets = line.targets(spot, PLACE_AND_BUY)
    boxes = [box for box in COME_BOXES if box in targets]
    return (*targets, *(f"{box}-{point}" for box in boxes for point in line.layout.points))


def _wins(line: Line, spot: Iterable[Item] | None = None) -> Condition:
    return Decided(_decidable(line, spot), won=True)


def _box_hits(line: Line, spot: Iterable[Item]) -> Condition:
    """In "2 hits" and "after the 3 hits", a number that is no box is a count."""
    item, *others = spot
    if not others and not item.kind:
        if item.name == "7":
            return RollIs(frozenset([7]))
        if item.name == "point":
            return OutcomeWas(Outcome.HIT_POINT)
        if item.name.isdecimal() and int(item.name) not in line.layout.points:
            raise Mistake("")
        if item.typed.lower() in ("two", "three"):
            raise Mistake("")
    return _wins(line, spot)


def _in_a_row(line: Line, won: bool, count: str, spot: Iterable[Item] | None) -> Condition:
    return InARow(line.outright(_decidable(line, spot), "A run"), won, counted(count))


def _hit_on(line: Line, count: str, box: Item) -> Condition:
    (target, *_) = line.targets([box], PLACE_AND_BUY)
    if box.name == "point" or (isinstance(target, str) and not target.startswith("place-")):
        raise Mistake(f"hits are counted on “it” or a number, not {quoted(box.typed)}.", box.typed)
    number = isinstance(target, str) and line.layout.spots[target].number
    return NthHitOn(counted(count), (number,) if number else line.layout.points)


def _stake(line: Line, spot: tuple[Item], dollars: Amount, or_more: bool = False) -> Condition:
    if spot[0][:2] == ("point", "") and not dollars.is_marked:
        raise Mistake("")  # "point is 6" asks the puck
    return StakeIs(line.targets(spot, PLACE_AND_BUY), cents(dollars, low=0), or_more)


def _totals(totals: Iterable[str]) -> frozenset[int]:
    return frozenset(int(total) for some in totals for total in some.split(" or "))


def _after_the_first_point(line: Line) -> Condition:
    raise doubt(
        line.part.typed, "when it is set or once it is made", "first point", "after 1 point"
    )


def _wins_as_hits(line: Line, count: str) -> int:
    if not line.is_on_numbers:
        raise _which_bet(line, count)
    return counted(count)


def _after_wins(line: Line, count: str) -> Condition:
    if line.is_on_numbers and count in map(str, line.layout.points):
        raise doubt(line.part.typed, "a number or a count", f"{count} wins", f"after {count} hits")
    return AtLeast(HITS, _wins_as_hits(line, count))


def _count_of_decisions(line: Line, count: str) -> Condition:
    """In "3 losses" and "2 wins", the number is a count, and not a one-roll bet."""
    is_of_losses = "losses" in line.part.typed.lower()
    if is_of_losses or (count in ("2", "3") and int(count) not in line.layout.points):
        raise _which_bet(line, count, "loses" if is_of_losses else "wins")
    raise Mistake("")


def _which_bet(line: Line, count: str, went: str = "wins") -> Doubt:
    typed, run = line.part.typed, f"pass {went} {count} in a row"
    reason = f"{quoted(typed)} does not say which bet. Only runs are counted, as in “{run}”."
    return Doubt(reason, typed, (run,))


def _bankroll(line: Line, dollars: Amount) -> Condition:
    raise Mistake("the bankroll is told from the buy-in. Write “up $200” or “down $300”.")


def _every_so_many(line: Line, count: str) -> Condition:
    typed = line.part.typed
    raise Doubt(f"{quoted(typed)} cannot be counted. Only hits can, as in “every 2 hits”.", typed)


def _nth(number: int) -> str:
    return ORDINALS[number - 1] if number <= len(ORDINALS) else f"number {number:,}"


def _bet_there(targets: Iterable[Target], table: Telling) -> str:
    """A Come bet's numbers go without saying."""
    boxes = [f"{box}-{n}" for box in COME_BOXES if box in targets for n in table.layout.points]
    told = table.spots([target for target in targets if target not in boxes], "or")
    return told + " (in its box or on a number)" * bool(boxes)


def _said_net(cents: int) -> str:
    return f"while you are {'up' if cents > 0 else 'down'} {money(abs(cents))} or more"


_OUTCOMES = {
    Outcome.POINT_SET: "when a point has just been set",
    Outcome.HIT_POINT: "when the point has just been made",
    Outcome.SEVEN_OUT: "after a seven out",
}
_COUNTED = {
    HITS: ("once a hand has had {}", "hit"),
    ROLLS: ("once a hand has had {}", "roll"),
    POINTS_MADE: ("once a hand has made {}", "point"),
    ROLLS_ON_THE_POINT: ("once the point has been on for {}", "roll"),
}

# A line that has only these, and no call, cashes out.
WIN_GOAL = Row(
    "",
    "",
    "{goal} +? {dollars}\n{dollars} {goal}",
    lambda line, dollars: NetReaches(cents(dollars)),
)
STOP_LOSS = Row(
    "",
    "",
    """{stop_loss} {dollars}
    {stop_loss} {dollars:loss}
    {dollars} {stop_loss}""",
    lambda line, dollars: NetReaches(-cents(dollars)),
)

WINS = Row(
    "A bet wins",
    "{spot:one} wins\n{spot:one} win",
    """{spot:either} wins|win|won|pays|paid|winner
    win|won|winning on|with? {spot:either}
    win|wins|won|winning""",
    _wins,
    (
        Decided,
        lambda it, table: (
            f"when {_bet_there(it.targets, table)} has just {'won' if it.won else 'lost'}"
        ),
    ),
)
HITS_FOR_WINS = Row(
    "",
    """after the {spot:one_box} hits|hit
    hit|hits on|the {spot:one_box}""",
    """{if}? {spot:either} hits|hit
    {if}? {spot:either} gets|is|was hit
    {if}? hit|hits on|the|a|an {spot:either}
    {if} i|we hit {spot:either}
    the {spot:either} hits|hit""",
    _box_hits,
    tidy="{spot} wins",
)
LOSES = Row(
    "A bet loses",
    "{spot:one} loses|lose",
    """{spot:either} {loses}
    lose|lost|loss|losing on|with? {spot:either}
    lose|loses|lost|loss|losing""",
    lambda line, spot=None: Decided(_decidable(line, spot), won=False),
)
WINS_IN_A_ROW = Row(
    "A bet wins several in a row",
    "{spot:one} wins|win {count} in a row",
    """{spot:either}? {wins} {count:times} {in_a_row}
    win|won {spot:either} {count:times} {in_a_row}
    win|won {count:times} {spot:either} {in_a_row}
    {count} {spot:either}? wins {in_a_row}
    {count} {in_a_row} {spot:either}? wins
    {count:back_to_back} {spot:either}? wins
    {count} {in_a_row}? wins {in_a_row} on {spot:either}
    {count} {in_a_row} wins on {spot:either}""",
    lambda line, count, spot=None: _in_a_row(line, True, count, spot),
    (
        InARow,
        lambda it, table: (
            f"when {_bet_there(it.targets, table)} has just {'won' if it.won else 'lost'} "
            f"{it.count:,} or more in a row"
        ),
    ),
)
LOSES_IN_A_ROW = Row(
    "A bet loses several in a row",
    "{spot:one} loses|lose {count} in a row",
    """{spot:either}? {loses} {count:times} {in_a_row}
    lose|lost {spot:either} {count:times} {in_a_row}
    lose|lost {count:times} {spot:either} {in_a_row}
    {count} {spot:either}? losses {in_a_row}
    {count} {in_a_row} {spot:either}? losses
    {count:back_to_back} {spot:either}? losses
    {count} {in_a_row}? losses {in_a_row} on {spot:either}
    {count} {in_a_row} losses on {spot:either}""",
    lambda line, count, spot=None: _in_a_row(line, False, count, spot),
)
# The spot that one of these names is the line's "it".
DECIDING = (WINS, HITS_FOR_WINS, LOSES, WINS_IN_A_ROW, LOSES_IN_A_ROW)

ROWS = [
    Row(
        "Before every roll",
        "",
        "every roll\nalways|each-roll|all-the-time|at-all-times",
        lambda line: None,
    ),
    Row(
        "On the come-out",
        "come-out",
        """come-out|come-outs|coming-out|co roll|rolls?
        new|its come-out roll?
        {shooter} is? coming-out|come-out
        {the_point} is? off
        theres|there-is? no point is? on|set|established?
        before point is? set|established""",
        lambda line: PuckIs(on=False),
        (PuckIs, lambda it, table: "while a point is on" if it.on else "on the come-out"),
    ),
    Row(
        "While a point is on",
        "point-on",
        """{the_point} is? on|up
        theres|there-is|have|with|w-/ point on|set|established?
        while point is? set|established
        during? point""",
        lambda line: PuckIs(on=True),
    ),
    Row(
        "The point is a certain number",
        "point is {points}",
        """with? {the_point} is|=|of|on? {points}
        {points} is? the point
        {points} point""",
        _points,
        (PointIs, lambda it, table: f"while the point is {either(sorted(it.points))}"),
    ),
    Row(
        "A point has just been set",
        "point-set",
        """{the_point} is|gets|been? set|established|marked
        {shooter}? sets|establishes|set point
        theres|there-is? new|next point is? set|established?
        come-out roll? sets|establishes point
        after the? point""",
        lambda line: OutcomeWas(Outcome.POINT_SET),
        (OutcomeWas, lambda it, table: _OUTCOMES[it.outcome]),
    ),
    Row(
        "A hand's first point has just been set",
        "first-point",
        "{shooter}? sets? first|1-st point|pt is? set|established? {this_shooter}?",
        lambda line: FirstPoint(),
        (FirstPoint, lambda it, table: "when a hand's first point has just been set"),
    ),
    Row("", "", "after first|1-st point", _after_the_first_point),
    Row(
        "The point has just been made",
        "point made",
        """{if}? {the_point} is|gets|was? made|hit|repeats
        after a|the|each point is|gets|was? made|hit
        {shooter}? makes|make|making|hits|hit his|her|their? point
        winner on point""",
        lambda line: OutcomeWas(Outcome.HIT_POINT),
    ),
    # In a plain line, "the point wins" is the bet on its number.
    Row("", "", "point wins|pays", lambda line: OutcomeWas(Outcome.HIT_POINT), cost=-1),
    Row(
        "After a seven out",
        "seven-out",
        "{shooter}? seven-out|7-out|sevens-out|7-s-out|sevened-out",
        lambda line: OutcomeWas(Outcome.SEVEN_OUT),
    ),
    Row(
        "A new shooter has the dice",
        "new-shooter",
        """new|next|fresh|each|every|per shooter|roller|hand starts|begins?
        start|beginning of every? new? shooter|shooters|hand turn?
        theres|there-is new shooter
        new shooter|person|player gets|takes dice
        shooter changes|change
        new|next shooter up
        new? shooter|shooters first roll
        first roll of every? new? shooter|hand
        start|begin each|every new? shooter|hand with
        with each|every new? shooter""",
        lambda line: NewShooter(),
        (NewShooter, lambda it, table: "before a new shooter's first roll"),
    ),
    Row(
        "A number of yours hits",
        "hit\nhits",
        """any hit
        any|one|a of? box|place? number|numbers {wins}
        anything {wins}""",
        lambda line: Hit(),
        (Hit, lambda it, table: "when a Place or Buy bet has just won"),
    ),
    Row(
        "A certain hit of a hand",
        "hit|hits {count}",
        "{count:nth} hit {this_shooter}?\n{count:several_hits} hits",
        lambda line, count: NthHit(counted(count)),
        (NthHit, lambda it, table: f"on the {_nth(it.count)} hit of a hand"),
    ),
    Row(
        "A certain hit on one number",
        "hit|hits {count} on {box}",
        """{count:nth} hit on|of {box}
        {count:nth} time {box} hits|pays|wins
        {box} hits {count:twice}
        {box} hits for? {count:nth} time
        {count:numeral} hits on {box}""",
        _hit_on,
        (
            NthHitOn,
            lambda it, table: (
                f"on a hand's {_nth(it.count)} hit on "
                f"{'any one number' if it.numbers[1:] else f'the {it.numbers[0]}'}"
            ),
        ),
    ),
    Row(
        "Every so many hits",
        "every {count} hits|hit",
        """every {count:nth} hit
        every {count:other} hit
        {count:alternate} hits
        every {count:other} time number hits
        every {count:nth} time number hits""",
        lambda line, count: EveryNthHit(counted(count)),
        (EveryNthHit, lambda it, table: f"on every {_nth(it.count)} hit of a hand"),
    ),
    Row(
        "",
        "",
        """every|each {count:numeral} rolls|points|wins|losses
        every|each {count:nth} roll|point|win|loss""",
        _every_so_many,
    ),
    Row(
        "Once a hand has had so many hits",
        "after {count} hits|hit",
        """after {count} hits|hit {this_shooter}
        {count} {or_more} hits
        at-least {count} hits
        had {count} hits""",
        lambda line, count, or_more=True: AtLeast(HITS, counted(count, low=0)),
        (
            AtLeast,
            lambda it, table: _COUNTED[it.counter][0].format(
                counting(it.count, _COUNTED[it.counter][1])
            ),
        ),
    ),
    Row(
        "Once a hand has had so many rolls",
        "after {count} rolls|roll",
        """after {count} rolls|throws {this_shooter}?
        after {count:nth} roll {this_shooter}?
        {shooter} rolls|rolled|throws|thrown {count} times|rolls
        {count} rolls in|into {this_shooter}?
        {shooter} gets-to|reaches {count} rolls
        after {shooter} {count:nth} roll
        after roll {count:numeral}
        wait for {count} rolls {this_shooter}?""",
        lambda line, count: AtLeast(ROLLS, counted(count, low=0)),
    ),
    Row(
        "Once a hand has made so many points",
        "after {count} points|point",
        """after {count} points|point|pts been? made|hit {this_shooter}?
        {shooter}? has|have made|hit {count} points|point
        {shooter}? made|makes|hits {count:numeral} points|point
        {shooter}? made|makes|hits his|her|their? {count:nth} point
        {count:numeral} points|point been? made
        {shooter}? {count:nth} point is|been? made
        after {count:later} point""",
        lambda line, count: AtLeast(POINTS_MADE, counted(count)),
    ),
    Row(
        "The point has been on for so many rolls",
        "point on for {count} rolls|roll",
        """point been? on for? {count} rolls
        {count} rolls after|since|into|past point was|is? set|established?""",
        lambda line, count: AtLeast(ROLLS_ON_THE_POINT, counted(count)),
    ),
    Row("", "", "{count:nth} win", lambda line, count: NthHit(_wins_as_hits(line, count))),
    Row("", "", "after {count:numeral} wins", _after_wins),
    Row("", "{count:NUMBER} wins", "after? {count:numeral} losses", _count_of_decisions),
    Row(
        "",
        "",
        """bankroll|balance|rail|stack {reaches}? under|over|below|above|<|>? {dollars}
        bankroll|balance|rail|stack drops|falls to|below {dollars}""",
        _bankroll,
    ),
    WINS,
    HITS_FOR_WINS,
    LOSES,
    WINS_IN_A_ROW,
    LOSES_IN_A_ROW,
    Row(
        "The last roll was a certain total",
        "roll is {totals}\nafter the {totals} rolls|roll",
        """last? roll is|was|= {totals}
        {totals} {rolled}
        the|a|an {totals} {rolled}
        {shooter} rolls|roll|rolled|throws {totals}
        rolls|roll|rolled|rolling|throw a|an {totals}
        any {totals} {rolled}
        after {totals:nickname}
        after|on|every a|an|any {totals}
        last|previous|prev roll is|was? {totals}
        dice? total|totals {totals}""",
        lambda line, totals: RollIs(_totals(totals)),
        (RollIs, lambda it, table: f"when the last roll was {either(sorted(it.totals))}"),
    ),
    Row(
        "So many rolls without a total",
        "{count} rolls|roll without {totals}",
        """{count} rolls {in_a_row}? without|with-no|w-/-o|and-no {totals}
        no {totals} for|in|after {count} rolls
        {totals} hasnt|not rolled|hit|come|shown|been-rolled up? for|in {count} rolls
        hasnt|not {totals} for|in {count} rolls
        havent|hasnt|not seen|had {totals} for|in {count} rolls
        {count} rolls go-by|pass without|with-no {totals}""",
        lambda line, count, totals: RollsWithout(counted(count), _totals(totals)),
        (
            RollsWithout,
            lambda it, table: (
                f"after {counting(it.count, 'roll')} or more without {either(sorted(it.totals))}"
            ),
        ),
    ),
    Row(
        "A bet was a certain amount",
        "{spot:one} is {dollars}",
        "{spot:one} is-at|at|=|equals {dollars:money}",
        _stake,
        (
            StakeIs,
            lambda it, table: (
                f"if {table.spots(it.targets, 'or')} was "
                f"{money(it.cents)}{' or more' * it.or_more} for the last roll"
            ),
        ),
    ),
    Row(
        "A bet was at least an amount",
        "{spot:one} is {dollars} or-more",
        """{spot:one} is|is-at {dollars} {or_more}
        {spot:one} reaches|reached|gets-to|is-at-least|is-up-to|pressed-to {dollars} {or_more}?""",
        lambda line, spot, dollars, or_more=True: _stake(line, spot, dollars, or_more),
    ),
    Row(
        "You are up by an amount",
        "up {dollars}",
        """{up} {dollars} {or_more}?
        {reaches}? {dollars:money} up|ahead|profit|in-profit
        {reaches} + {dollars}
        {up} {dollars} total|in-total|in-all""",
        lambda line, dollars, or_more=True: NetReaches(cents(dollars)),
        (NetReaches, lambda it, table: _said_net(it.cents)),
    ),
    Row(
        "You are down by an amount",
        "down {dollars}",
        """{down} {dollars} {or_more}?
        {dollars:money} down|behind|loss|in-the-hole
        {reaches}? {dollars:loss}
        {down} {dollars} total|in-total|in-all""",
        lambda line, dollars, or_more=True: NetReaches(-cents(dollars)),
    ),
    WIN_GOAL,
    STOP_LOSS,
    Row(
        "You are up by an amount on this shooter",
        "up {dollars} this-shooter",
        "{up} {dollars} {or_more}? {this_shooter}",
        lambda line, dollars, or_more=True: HandNetReaches(cents(dollars)),
        (HandNetReaches, lambda it, table: f"{_said_net(it.cents)} on this shooter"),
    ),
    Row(
        "You are down by an amount on this shooter",
        "down {dollars} this-shooter",
        """{down} {dollars} {or_more}? {this_shooter}
        {dollars:loss} {this_shooter}""",
        lambda line, dollars, or_more=True: HandNetReaches(-cents(dollars)),
    ),
    Row(
        "You have fewer than so many Come bets",
        "fewer-than {count} {come} bets",
        """fewer-than|less-than|under|< {count} {come} points? up|working|established|out?
        until|up-to|max|maximum {count} {come} points? up|working|established|out?""",
        lambda line, count, come: FewerOnNumbers(
            counted(count), Family(line.spot(come, spot_name(come)))
        ),
        (
            FewerOnNumbers,
            lambda it, table: (
                "while you have fewer than "
                f"{counting(it.count, spot_name(it.family) + ' bet')} on numbers"
            ),
        ),
    ),
]
