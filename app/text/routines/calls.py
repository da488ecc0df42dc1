"""One row for each call: how it is spelled, what it builds and how it is said back."""

from collections.abc import Iterable
from functools import partial

from app.casino.routines.calls import (
    BetCall,
    Call,
    CashOut,
    Collect,
    Lower,
    OddsCall,
    Parlay,
    Press,
    SameBets,
    Series,
    SetMode,
    Step,
    TakeDown,
    Wait,
)
from app.casino.routines.targets import COME_BOXES, GROUPS, Target, group_bet
from app.casino.rules.spots import BetsMode
from app.text.routines.bets import (
    USUAL_ODDS,
    amount_last,
    bare_series,
    bet_call,
    odds_call,
    place_two_numbers,
    series_call,
)
from app.text.routines.grammar import Chain, Rule
from app.text.routines.mistakes import Doubt, Mistake, doubt
from app.text.routines.nouns import Amount, Item
from app.text.routines.rows import (
    PLACE_AND_BUY,
    Line,
    Row,
    cents,
    counted,
)
from app.text.routines.telling import (
    but_the_point,
    said_bet,
    said_odds,
    said_press,
    said_series,
    said_step,
)
from app.text.wording import count as counting

# The words that several rows share.
WORDS = [
    Rule(
        "make_it",
        "make-it|regress-to|press-to",
        """make them
        {change} everything|all? {to}
        up|down|back|back-down|back-up|go to
        look like""",
    ),
    Rule(
        "change",
        loose="""{press}
        {lower}
        make|set|change|reset|return|take|bring|get""",
    ),
    Rule("to", loose="up|down|back|back-down|back-up? to\nlook like|likes"),
    Rule("press", "press", "press-up|increase|raise|bump|bump-up|boost|up"),
    Rule("lower", "lower", "reduce|decrease|drop|regress|cut|down"),
    Rule("take", loose="take|pull|bring"),
    Rule(
        "take_down",
        "take-down",
        """pull|remove|clear|cancel|drop|kill|pick-up|get-rid-of
        {take} down|off|back|away
        come? down on?
        come off
        give me back""",
    ),
    Rule(
        "everything",
        "everything|all",
        """all-of-it|it-all|them-all|all-of-them
        all? bets|chips|wagers""",
    ),
    Rule("turn", loose="turn|call|switch|shut|keep|leave|set|make"),
    Rule("mode_bets", loose="{everything}\nall? place bets"),
    Rule("come_out", loose="on|for|during the? come-out roll|rolls?"),
    Rule("winnings", loose="win|winnings|profit|payout|money|it|that"),
    Rule(
        "next_shooter",
        loose="""for|until|till|til theres? next|new shooter|hand|one
        for? rest of this? shooter|hand
        for? this shooter|hand
        until|till|til|for seven-out|7-out
        until|till dice change hands""",
    ),
    Rule("first_step", loose="start|beginning|first-step|first-amount|step-1|step-one"),
    Rule("progression", loose="series|progression|sequence|ladder|cycle|list"),
    Rule("multiple", "{count} x", "{count} times\nx {count}", lambda typed, count: count),
    Rule("multiple", loose="single", build=lambda typed: "1"),
    Rule(
        "multiple",
        loose="3 -|/ 4 -|/ 5 x|times?\n345 x|times?\n3 x -|/? 4 x -|/? 5 x",
        build=lambda typed: USUAL_ODDS,
        cost=-2,
    ),
    Rule("multiple", loose="triple", build=lambda typed: "3"),
    Rule("against", loose="against", build=lambda typed: "lay"),
    Rule("implied_odds", loose="odds?", build=lambda typed: (Item("line-odds"),)),
    Rule("odds_verb", loose="take|lay|add|use|back-it-with|back-it-up-with"),
    Rule("full", loose="full|max|maximum|max-out|the-most|table-max"),
]


def _move(line: Line, spots: Chain, box: Item) -> Call:
    raise Doubt(
        f"a bet cannot be moved. Take it down and bet again, as in “take down 5, $10 on {box}”."
    )


def _one_kind_off(line: Line, spots: Chain) -> Call:
    reason = "Place, Buy, hardway and Come odds bets are turned off and on together"
    raise Mistake(f"{reason}. Write “bets off”, “bets on” or “bets working”, or take the bet down.")


def _standing(line: Line, spots: Iterable[Item] | None) -> tuple[Target, ...]:
    return line.targets(spots, PLACE_AND_BUY)


def _by(
    kind: type[Press], line: Line, amount: Amount, spots: Chain | None = None, each: bool = False
) -> Call:
    items = line.items(spots)
    if amount.in_units:
        return kind(targets=_standing(line, items), units=counted(amount.number))
    if items[0].name in GROUPS and not each:
        units, left_over = divmod(cents(amount), group_bet(items[0].name, 1, line.layout).total)
        if not left_over:
            call = f"{kind.__name__.lower()} {items[0].name}"
            offers = f"{call} {counting(units, 'unit')}", f"{call} by {amount} each"
            raise doubt(line.part.typed, "that much in all or on each", *offers)
    return kind(targets=_standing(line, items), cents=cents(amount, is_a_stake=True))


def _another(line: Line, amount: Amount, spots: Chain) -> Call | tuple[Call, ...]:
    """It is a new bet where the last one has gone, and otherwise goes on top of it."""
    has_gone = line.follows_a_loss or spots.last.name in COME_BOXES
    return bet_call(line, amount, spots) if has_gone else _by(Press, line, amount, spots)


def _take_down(line: Line, spots: Chain | None = None) -> Call:
    if spots is None and not line.subject:
        raise doubt(line.part.typed, "one bet or all", "take down it", "take down everything")
    return TakeDown(targets=_standing(line, spots))


def _stop_betting(line: Line) -> Call:
    raise doubt(
        line.part.typed, "for this hand or for good", "wait for the next shooter", "cash out"
    )


def _step(line: Line, steps: int, spots: Chain | None) -> Call:
    """With no spot, it moves the one that the conditions name, or else all."""
    named = spots or ([line.named] if line.named else ())
    return Step(targets=_standing(line, named), steps=steps)


_MODES = {
    BetsMode.OFF: "turn Place, Buy, hardway and Come odds bets off for every roll",
    BetsMode.WORKING: "have Place, Buy, hardway and Come odds bets work on every roll",
    BetsMode.ON: "have Place, Buy, hardway and Come odds bets work, except on the come-out",
}
_EVERYTHING = "everything that may come down"

BET = Row(
    "Bet an amount",
    """{amount} on {spots}
    place? {amount} {each}? on {each}? {spots} {each}?
    {amount} {each}? {spots} {each}?
    {kind:buy_or_lay} {amount} on {spots}""",
    """place? {amount:leading} {each}? on|in|to|at? {each}? {spots} {each}?
    add|make|keep|start-with {amount} {each}? on|in? {spots} {each}?
    {spots} {but_point} for|at? {amount} {each}?
    back|back-up {spots:behind_one} up? with {amount} in? odds?
    add {spots} for|at {amount} {each}?
    {kind:buy_or_lay} {amount} {each}? on|against {spots} {each}?
    {odds_verb} {amount} in|worth-of? {spots:one_odds}
    {spots} ,|:|-|=|@? {amount:marked} {each}?
    {spots} {each}? for|at|with|=|@|: {amount} {each}?
    {amount:marked}
    one {amount:money} {spots}
    drop {amount} on|in {spots}
    {spots} ,? {amount:leading} {each}
    {spots} back up? for|at|with {amount} {each}?
    {amount} {kind:against} {spots}
    {amount} {kind:buy_or_lay} {spots}
    in {amount} {spots}
    back it up with {amount} in? {spots:implied_odds}
    keep making {amount} {spots}
    {amount} total on? {spots:one_group}
    {spots:one_group} for|at? {amount} total
    {spots} {kind:buy_or_lay} for|at? {amount} {each}?
    make new? {spots} for|at|of {amount}
    make new {amount} {spots}
    {spots:one_named} , {amount}
    take {spots} for|at {amount} {each}?""",
    bet_call,
    (BetCall, said_bet),
)

ROWS = [
    BET,
    Row(
        "",
        "{spots:one_of_a_kind} {amount:bare}",
        "{spots:several} {amount:bare} {each}?",
        amount_last,
        tidy=BET.template,
    ),
    Row("", "place {NUMBER} {spots}", "", place_two_numbers),
    Row(
        "Make a bet an amount, whatever it is now",
        """make-it {amount} on {spots}
        {make_it} place? {amount} {each}? on {each}? {spots} {each}?
        {make_it} {amount} {each}? {spots} {each}?""",
        """{make_it} {amount:leading} {each}? on? {each}? {spots}? {each}?
        {change}? {spots} {to} {amount:leading} {each}?
        {change} {spots} {each} {to} {amount}
        make {spots} {amount} {each}?""",
        lambda line, **parts: bet_call(line, make_it=True, **parts),
    ),
    Row("", "", "move|switch|change {spots} over? to the {box}", _move),
    Row("", "{make_it} place {NUMBER} {spots}", "", partial(place_two_numbers, make_it=True)),
    Row(
        "Take full odds",
        """full-odds
        full-odds on? {odds:the_line}
        full {odds:line_odds}""",
        """{odds_verb}? {full} out? on? {odds}
        {odds_verb}? {odds} to? {full}
        back|back-up {odds:behind} up? with {full} odds
        {full} lay on {odds:behind}
        lay {full} on {odds:behind}
        {odds:behind} with? {full} odds""",
        odds_call,
        (OddsCall, said_odds),
    ),
    Row(
        "Take a multiple in odds",
        """{count} x-odds
        {count} x-odds on? {odds:the_line}
        {count} x {odds:line_odds}""",
        """{odds_verb}? {count:multiple} {odds}
        {odds_verb}? {odds} at|of|=? {count:multiple}
        back|back-up {odds:behind} up? with {count:multiple} odds
        {odds:behind} with? {count:multiple} odds""",
        odds_call,
    ),
    Row(
        "",
        """double-odds
        double-odds on? {odds:the_line}
        double the? {odds:line_odds}""",
        """{odds_verb}? double-odds
        {odds_verb}? double-odds on|behind {odds:behind}
        back|back-up {odds:behind} up? with double-odds""",
        lambda line, odds=None: odds_call(line, odds, "2"),
        cost=-1,  # rather than a press of the odds
    ),
    Row(
        "Take an amount in odds",
        "{dollars} odds",
        "",
        lambda line, dollars: OddsCall(cents=cents(dollars)),
    ),
    Row(
        "",
        """{make_it} full-odds
        {make_it} {count} x-odds
        {make_it} {count:double_odds}""",
        """{make_it} {full} {odds}
        {make_it} {count:multiple} {odds}
        {change}? {odds} {to} {count:multiple}""",
        lambda line, **parts: odds_call(line, make_it=True, **parts),
    ),
    Row(
        "Double a bet",
        "press|double {spots}",
        """full? {press} {spots:pressed} up|once?
        double|double-up {spots:pressed}? up?
        full? press|press-up up|once?
        {spots:pressed} full? press|pressed|doubled|double""",
        lambda line, spots=None: Press(targets=_standing(line, spots)),
        (Press, said_press),
    ),
    Row(
        "Press a bet by an amount",
        """press {spots} by {amount} {each}?
        press|double {spots} {amount:units}""",
        """{press} {spots:pressed} {each}? ,|up? by? {amount} {each}?
        {press} {each}? up? by? {amount:marked} {each}?
        {press} {each}? up? by {amount} {each}?
        {press} by? {amount} {each}? on {each}? {spots:pressed}
        {take}? {spots:pressed} up|+ by? {amount:marked} {each}?
        add {amount} {each}? more? to {each}? {spots:pressed}
        add {amount:marked} more?
        add {amount} on? {spots:pressed}
        add? {amount} more on|to {spots:pressed}
        + {amount:marked} {each}? on|to? {spots:pressed}?
        add? {amount:more_units} on|to {spots:pressed}
        {press} {spots:pressed}? by? {amount:more_units}""",
        lambda line, **parts: _by(Press, line, **parts),
    ),
    Row("", "", "add|make? another {amount} on|to? {spots}", _another),
    Row(
        "Lower a bet by an amount",
        "lower {spots} by {amount} {each}?",
        """{lower} {spots:pressed} {each}? down? by? {amount} {each}?
        {lower} {each}? down? by? {amount:marked} {each}?
        {lower} {each}? down? by {amount} {each}?
        {lower} by? {amount} {each}? on|from {each}? {spots:pressed}
        {take}? {spots:pressed} down by? {amount:marked} {each}?
        take|pull|knock {amount} {each}? off|from|off-of {each}? {spots:pressed}?
        take-off|remove|subtract {amount} {each}? from|on {each}? {spots:pressed}
        take-off|subtract {amount:marked}""",
        lambda line, **parts: _by(Lower, line, **parts),
        (Lower, said_press),
    ),
    Row(
        "Add a win to its bet",
        "parlay {spots}",
        """parlay|let-it-ride|stack-it on? {spots}?
        let {spots} winnings? ride
        parlay|let winnings|win ride?
        add winnings|win to {spots}
        use winnings|win to press {spots}?
        press {spots}? with|using winnings|win
        leave winnings on {spots}
        {spots} ,|: parlay|let-it-ride it?""",
        lambda line, spots=None: Parlay(targets=_standing(line, spots)),
        (
            Parlay,
            lambda it, table: (
                f"add what it just won to {table.spots(it.targets)}{but_the_point(it)}"
            ),
        ),
    ),
    Row(
        "Take a bet down",
        "take-down {spots}",
        """{take_down} {spots}?
        {take} {spots} down|off|back|away
        {spots} come? down""",
        _take_down,
        (
            TakeDown,
            lambda it, table: (
                "take down "
                f"{table.spots(it.targets) if it.targets else _EVERYTHING}{but_the_point(it)}"
            ),
        ),
    ),
    Row(
        "Take everything down",
        "take-down everything|all",
        """{take_down} {everything}
        {take} {everything} down|off|back|away|home
        {everything} come? down
        want {everything} back
        take me down
        clear table|board|layout""",
        lambda line: TakeDown(),
    ),
    Row(
        "Follow a series of amounts",
        """series {steps} on {spots}
        series {steps} {units:in_units}? on? {spots}""",
        """progression|sequence|ladder :? {steps} {units:in_units}? on? {spots}
        {spots} :? series|progression|sequence|ladder :? {steps} {units:in_units}?""",
        series_call,
        (Series, said_series),
    ),
    Row(
        "",
        "",
        """follow|use|run? {steps} {units:in_units}? series|progression|sequence? on {spots}
        {spots:several} :|as|amounts? {steps} {units:in_units}?""",
        bare_series,
        cost=2,
    ),
    Row(
        "Go round a cycle of amounts",
        """cycle {steps} on {spots}
        cycle {steps} {units:in_units}? on? {spots}""",
        "{spots} :? cycle :? {steps} {units:in_units}?",
        lambda line, **parts: series_call(line, goes_round=True, **parts),
    ),
    Row(
        "Go to the next step of a series",
        "next step\nnext step on {spots}",
        """move|step|advance? on|up? to? next step|level|amount on|for|in? {spots}? {progression}?
        move|step? up|forward|ahead|advance {count} step|steps|level on|for? {spots}?
        step-up|advance {progression}?""",
        lambda line, count="1", spots=None: _step(line, counted(count), spots),
        (Step, said_step),
    ),
    Row(
        "Go back in a series",
        "back {count} steps|step\nback {count} steps|step on {spots}",
        """move|step|drop? back|down {count} step|steps|level on|for? {spots}?
        step-back|step-down|previous-step {count}?
        {count} step|steps back""",
        lambda line, count="1", spots=None: _step(line, -counted(count), spots),
    ),
    Row(
        "Start a series over",
        "start-over\nstart-over on {spots}",
        """start-over|restart|reset|start-again {progression}? on|for? {spots}?
        start {progression} over|again
        back|return|reset to {first_step} {progression}? on? {spots}?
        restart|reset {spots} {progression}
        restart|reset its {progression}
        start {spots} {progression} over|again""",
        lambda line, spots=None: _step(line, 0, spots),
    ),
    Row(
        "Turn bets off",
        "bets-off|bet-off",
        """{turn}? {mode_bets}? off
        turn|switch|call|shut off {mode_bets}
        {turn} them off
        off on {everything}""",
        lambda line: SetMode(BetsMode.OFF),
        (SetMode, lambda it, table: _MODES[it.mode]),
    ),
    Row(
        "Turn bets on",
        "bets-on|bet-on",
        """{turn}? {mode_bets} back? on
        turn|switch back? on {mode_bets}?
        {turn}? them? back on
        {turn} them on
        {turn}? {mode_bets}? off {come_out}""",
        lambda line: SetMode(BetsMode.ON),
    ),
    Row(
        "Have bets work on the come-out too",
        "bets-working|bet-working",
        """{turn}? {mode_bets}? always? working|work|works {come_out}?
        work|working-on {mode_bets} {come_out}?
        {turn}? {mode_bets} on {come_out}""",
        lambda line: SetMode(BetsMode.WORKING),
    ),
    Row(
        "",
        "",
        """turn? {spots} back? off|on|working {come_out}?
        turn off|on {spots}
        work {spots}""",
        _one_kind_off,
        cost=4,
    ),
    Row(
        "Collect, and change nothing",
        "same bet\ncollect",
        """same|collect|pay-me|no-press|dont-press|do-nothing
        collect|take|keep|pocket|rack|give {winnings}
        keep|leave it? same
        leave|keep {spots} up|alone|as-is
        leave {spots}
        leave|keep bet|bets|on|chips up|alone|as-is?""",
        lambda line, spots=None: Collect(),
        (Collect, lambda it, table: "leave the bets as they are"),
    ),
    Row(
        "",
        "same bets",
        "",
        lambda line: SameBets() if line.at_dealer else Collect(),
        (SameBets, lambda it, table: "put back the bets that were lost"),
    ),
    Row(
        "Wait for the next shooter",
        "wait for the next shooter",
        """wait|sit-out|skip|stop-betting|no-more-bets|no-more|stay-out|deal-me-out {next_shooter}
        sit {next_shooter} out""",
        lambda line: Wait(),
        (Wait, lambda it, table: "make no more calls until after the next seven out"),
    ),
    Row("", "", "stop|quit bet|bets|betting|wagers", _stop_betting),
    Row(
        "Cash out",
        "cash-out",
        """stop|quit|leave|walk|walk-away|done playing|table|for-the-night|for-the-day?
        color-up|colour-up|cash-in|cashing-out|end-session|end-my-session
        go-home|call-it-a-night|call-it-a-day|call-it-quits
        cash|color|colour me out|up""",
        lambda line: CashOut(),
        (CashOut, lambda it, table: "cash out"),
    ),
]
