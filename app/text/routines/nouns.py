"""How numbers, amounts and spots are spelled. `app.text.routines.grammar` has the notation."""

from typing import Any, NamedTuple

from app.casino.routines.targets import GROUPS
from app.casino.rules.layout import DEFAULT_LAYOUT, Layout
from app.casino.rules.spots import Family
from app.text.routines.grammar import NO_MATCH, Chain, ListRule, Rule
from app.text.table.wording import spot_name

words = str.split

# Beside the lexer's plain filler. None of these can change what a line means.
LOOSE_FILLER = words("""
    ! # ( ) ? \" a again allowed alright also am an are area as-well automatically be been box
    can chip chips could cover dealer do ea either ever flat for-now get gets gimme give go
    going going-to gonna got has have hey how-about i id ill im immediately is ive just let lets
    like like-to make-sure me my need now number numbers of ok okay our overall play please pls
    put section should simply slap some spot stake stick thank-you thanks there throw too toss
    try us wager wagers wanna want want-to we will worth would yet you your “ ”
""")

TOTALS = tuple(map(str, range(2, 13)))
# Each stands for several one-roll bets, and has the shares into which an amount is split.
COMPOUNDS = {
    **{f"horn-high-{high}": {"horn": 4, high: 1} for high in ("two", "three", "eleven", "twelve")},
    "hi-lo": {"two": 1, "twelve": 1},
    "hi-lo-yo": {"two": 1, "twelve": 1, "eleven": 1},
    "three-way-craps": {"two": 1, "three": 1, "twelve": 1},
    "hop-the-sevens": {"hop-1-6": 1, "hop-2-5": 1, "hop-3-4": 1},
}
ONE_ROLL_BETS = {"2": "two", "3": "three", "11": "eleven", "12": "twelve"}

_ONES = words("""
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty
""")
_TENS = words("twenty thirty forty fifty sixty seventy eighty ninety")
ORDINALS = words("""
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
""")
_CHIPS = {"dollar|buck|white": 1, "nickel|red": 5, "dime": 10, "quarter|green": 25, "black": 100}
_PLURALS = words("fours fives sixes sevens eights nines tens")
_NICKNAMES = {
    "pass": "pl|passline|front-line",
    "dont-pass": "dp|dont|donts|dark-side",
    "come": "coming",
    "dont-come": "dc|dcs",
    "two": "aces|snake-eyes",
    "three": "ace-deuce|acey-deucey",
    "eleven": "yo-eleven|yo-11|yo-leven",
    "twelve": "boxcars|midnight",
    "any-7": "any-seven|big-red",
    "any-craps": "craps-check|craps",
    "world": "whirl",
    "c-and-e": "c-&-e|c-n-e|ce|c-/-e|craps-and-eleven|craps-eleven",
    "all-small": "small",
    "all-tall": "tall",
    "make-em-all": "make-them-all|all-or-nothing",
}
# The spots whose name ends in no box's number. No table has one that the usual table lacks.
_NAMED = [n for n, s in DEFAULT_LAYOUT.spots.items() if not s.number and s.family is not Family.HOP]


class Amount(NamedTuple):
    number: str  # as `read_amount` takes it
    typed: str
    is_marked: bool = True  # as an amount, which a bare number is not
    in_units: bool = False

    def __str__(self) -> str:
        if self.in_units:
            return f"{self.number} unit{'s' * (self.number != '1')}"
        return self.number if "$" in self.number else f"${self.number}"


class Item(NamedTuple):
    """One entry in a list of spots, before the table and the rest of the line say what it is."""

    name: str  # a number, two faces, "it", "point", a spot, a group, or a word of `Line.targets`
    kind: str = ""  # such as "buy"
    typed: str = ""

    @property
    def is_box(self) -> bool:
        return self.name[0].isdecimal() or self.name in ("it", "point")

    def __str__(self) -> str:
        words = f"{self.kind} {self.name}".replace("-", " ").replace("dont", "don't")
        return words.replace("point", "the point").replace("hard numbers", "hardways").strip()


class Blank(NamedTuple):
    """What "Add a line" asks for."""

    label: str
    example: str
    choices: dict[str, str] | None = None  # labels, by what each adds to the line; None if typed


def _constant(name: str, value: Any, plain: str = "", loose: str = "") -> Rule:
    return Rule(name, plain, loose, lambda typed: value)


def _same(name: str, plain: str = "", loose: str = "", cost: int = 0) -> Rule:
    """It hands on its one part."""
    return Rule(name, plain, loose, lambda typed, **parts: next(iter(parts.values())), cost)


def _item(name: str, plain: str = "", loose: str = "", kind: str = "", rule: str = "item") -> Rule:
    return Rule(rule, plain, loose, lambda typed: Item(name, kind, typed))


def _spelled(typed: str, hundreds: str = "0", tens: str = "0", ones: str = "0") -> str:
    return str(int(hundreds) * 100 + int(tens) + int(ones))


def _tens_and_ones(typed: str, tens: str, ones: str = "0") -> object:
    return _spelled(typed, "0", tens, ones) if int(ones) < 10 else NO_MATCH


def _is_no_lone_number(typed: str, spots: Chain) -> object:
    is_lone = spots.length == 1 and spots.last.name.isdecimal() and not spots.last.kind
    return NO_MATCH if is_lone else spots


def _odds_behind(typed: str, item: Item) -> object:
    if item.kind in ("come", "dont-come"):
        return Item(item.name, f"{item.kind}-odds", typed)
    if item.name in ("come", "dont-come"):
        return Item("numbers", f"{item.name}-odds", typed)
    return Item(f"{item.name}-odds", "", typed) if item.name in ("pass", "dont-pass") else NO_MATCH


NUMBERS: list[Rule | ListRule] = [
    *(_constant("ones", str(n), word) for n, word in enumerate(_ONES, 1)),
    *(_constant("tens", str(10 * n), loose=word) for n, word in enumerate(_TENS, 2)),
    Rule("under_100", loose="{tens} {ones}?", build=_tens_and_ones),
    _same("under_100", loose="{ones}"),
    _same("in_words", loose="{under_100}"),
    Rule(
        "in_words",
        loose="""{hundreds:ones} hundred and? {ones:under_100}
        {hundreds:ones} hundred""",
        build=_spelled,
    ),
    Rule(
        "in_words",
        loose="""a|one hundred and? {ones:under_100}
        hundred {ones:under_100}?
        one {tens} {ones}?""",
        build=lambda typed, **parts: _spelled(typed, "1", **parts),
    ),
    _same("count", "{NUMBER}\n{ones}", "{in_words}"),
    _constant("count", "1", "a", "an|another"),
    _same("numeral", "{NUMBER}\n{ones}"),
    _same("times", loose="{numeral} times|x?"),
    _constant("times", "2", loose="twice"),
    _same("twice", loose="{numeral} times"),
    _constant("twice", "2", loose="twice"),
    _constant("alternate", "2", loose="alternate|alternating"),
    _constant("other", "2", loose="other"),
    _constant("double_odds", "2", "double-odds"),
    Rule("later", loose="{nth}", build=lambda typed, nth: NO_MATCH if nth == "1" else nth),
    _same("nth", loose="{NUMBER} st|nd|rd|th"),
    *(_constant("nth", str(n), loose=word) for n, word in enumerate(ORDINALS, 1)),
    Rule(
        "total",
        "{NUMBER}",
        "{number:ones}",
        lambda typed, number: number if number in TOTALS else NO_MATCH,
    ),
    *(_constant("total", total, loose=_NICKNAMES[name]) for total, name in ONE_ROLL_BETS.items()),
    _constant("total", "11", loose="yo"),
    _constant("total", "2 or 3 or 12", loose="craps|any-craps"),
    _constant("total", "2 or 3 or 11 or 12", loose="horn number"),
    _constant("total", "2 or 3 or 4 or 9 or 10 or 11 or 12", loose="field number"),
    *(
        _constant("total", " or ".join(map(str, GROUPS[n])), loose=f"{n} number")
        for n in ("inside", "outside")
    ),
    Rule("or", "or|,\n, or", "/"),
    ListRule("totals", "total", "or"),
    _same("point", "{NUMBER}", "{ones}"),
    ListRule("points", "point", "or"),
]

AMOUNTS: list[Rule | ListRule] = [
    Rule("money", "{MONEY}", build=lambda typed, money: Amount(money, typed)),
    Rule(
        "money",
        loose="{in_words} dollars|dollar|bucks|buck",
        build=lambda typed, in_words: Amount(in_words, typed),
    ),
    *(
        Rule(
            "money",
            loose=f"""a|one {chip}
            {{count:numeral}} {chip.replace("|", "s|")}s
            {chip * (dollars > 1)}""",
            build=lambda typed, count="1", dollars=dollars: (
                Amount(str(int(count) * dollars), typed)
                if count.isdecimal() and len(count) < 6
                else NO_MATCH
            ),
        )
        for chip, dollars in _CHIPS.items()
    ),
    Rule(
        "dollars",
        "{NUMBER}",
        "{number:in_words}",
        lambda typed, number: Amount(number, typed, False),
    ),
    _same("dollars", "{money}"),
    Rule(
        "units",
        "{count} units|unit",
        "{count} u|units|unit",
        lambda typed, count: Amount(count, typed, in_units=True),
    ),
    Rule(
        "more_units",
        loose="{count} more|extra units|unit",
        build=lambda typed, count: Amount(count, typed, in_units=True),
    ),
    _same("amount", "{dollars}\n{units}"),
    _same("marked", "{money}\n{units}"),
    # "Dollar yo" is a bet, but "five dollar" is no bet on the 5.
    _same("leading", "{amount}"),
    Rule("leading", loose="dollar|buck", build=lambda typed: Amount("1", typed)),
    Rule(
        "bare", "{dollars}", build=lambda typed, dollars: NO_MATCH if dollars.is_marked else dollars
    ),
    _constant(
        "but_point",
        True,
        loose=",? except|excluding|but|but-not|minus|skip|skipping for? point|pt ,?",
    ),
    _constant("in_units", True, "units|unit", "u"),
    _constant("each", True, "each", "ea|apiece|a-piece|per-number|each-number|each-way|every"),
    Rule(
        "dash",
        "-",
        """,|/|>|then|to
        , then|and
        - >
        {GAP}""",
    ),
    ListRule("steps", "dollars", "dash", most_loose=30),
]

SPOTS: list[Rule | ListRule] = [
    *(
        _constant("kind", kind, kind)
        for kind in ("place", "buy", "lay", "hard", "come-odds", "dont-come-odds")
    ),
    _constant("kind", "lay", loose="no|lay-against"),
    _same("kind", "{come}"),
    _constant("come", "come", "come"),
    _constant("come", "dont-come", "dont-come", "dc|dcs"),
    Rule("box", "{NUMBER}", build=lambda typed, number: Item(number, "", typed)),
    # "Two", "three", "eleven" and "twelve" are the one-roll bets.
    *(
        _item(str(n), loose=f"{_ONES[n - 1]}|{_PLURALS[n - 4]}|{n}-s", rule="box")
        for n in range(4, 11)
    ),
    _item(
        "it",
        "it",
        "that|this|that-one|that-number|the-winner|whatever-hit|the-number-that-hit|whichever-hit",
        rule="box",
    ),
    _item("point", "point", "pt", rule="box"),
    _same("item", "{box}\n{odds}"),
    Rule("item", "{kind} {box}", build=lambda typed, kind, box: Item(box.name, kind, typed)),
    Rule("item", loose="{kind} {ones}", build=lambda typed, kind, ones: Item(ones, kind, typed)),
    Rule(
        "item",
        loose="{box} the? hard-way|hard",
        build=lambda typed, box: Item(box.name, "hard", typed),
    ),
    Rule("item", loose="hard-way {box}", build=lambda typed, box: Item(box.name, "hard", typed)),
    Rule(
        "item",
        "hop|hops {FACES}",
        "{FACES} hop|hopping\nhopping {FACES}",
        lambda typed, faces: Item(faces, "hop", typed),
    ),
    Rule("item", "{FACES}", build=lambda typed, faces: Item(faces, "", typed)),
    Rule(
        "item",
        "hop|hops {low:NUMBER} -? {high:NUMBER}",
        """hop|hops {low:ones} {high:ones}
        {low:ones} {high:ones} hop|hopping""",
        lambda typed, low, high: Item("-".join(sorted([low, high])), "hop", typed),
    ),
    *(_item(name, name, _NICKNAMES.get(name, "")) for name in _NAMED),
    _item("eleven", "yo"),
    _item("pass", loose="line"),
    _item("lines", "all line"),
    *(_item(group, group) for group in GROUPS),
    _item("across", loose="across board"),
    _item(
        "numbers", "hardways|hardway", "hards|all-hardways|all-four-hardways|all-4-hardways", "hard"
    ),
    _item(
        "numbers",
        loose="""all|every|each six|6? box|point? numbers|number
        box numbers
        the|my? numbers""",
    ),
    *(
        _item("numbers", f"all {kind} bets?", f"{kind} bets|bet", kind)
        for kind in ("place", "buy", "lay")
    ),
    _item("props", loose="props|prop|propositions|proposition|center|centre|one-roll"),
    _item("hops", loose="hops"),
    _item("them", loose="both|them|those|they|either-one|one-of-them"),
    _same("listed", "{item}"),
    _same("listed", loose="both|all|that|this|those|any|one-of|any-of {item}", cost=1),
    *(_item(name, loose=name) for name in ("hi-lo", "hi-lo-yo")),
    _item("hi-lo", loose="high-low|hi-/-lo|high-/-low"),
    _item("hi-lo-yo", loose="high-low-yo"),
    _item("three-way-craps", loose="three-way-craps|3-way-craps"),
    _item(
        "hop-the-sevens",
        loose="""hop|hopping all? sevens|7-s|seven|7
        sevens|7-s hopping
        three-way|3-way seven|7|red""",
    ),
    *(
        _item(
            f"horn-high-{name}",
            loose=f"horn-high {name}|{total}|{_NICKNAMES[name]}{'|yo' * (total == '11')}",
        )
        for total, name in ONE_ROLL_BETS.items()
    ),
    _item("odds", "odds", "free-odds|lay-odds", rule="odds"),
    _item(
        "line-odds",
        "line|lines odds\nodds on? the? line|lines",
        "odds behind the? line",
        rule="odds",
    ),
    _item("pass-odds", loose="behind the? line|pass", rule="odds"),
    _item("dont-pass-odds", loose="behind dont|dont-pass", rule="odds"),
    Rule(
        "odds",
        loose="""odds|lay-odds on|behind|for|to? all|both|every? {item:line_bet}
        {item:line_bet} odds""",
        build=_odds_behind,
    ),
    *(
        _item(name, loose=f"{name}|{_NICKNAMES.get(name, name)}", rule="line_bet")
        for name in ("pass", "dont-pass", "come", "dont-come")
    ),
    Rule(
        "line_bet", loose="{come} {box}", build=lambda typed, come, box: Item(box.name, come, typed)
    ),
    Rule("and", "and|,\n, and", "&|+|/|n\n, &\n{GAP}"),
    ListRule("spots", "listed", "and"),
    ListRule("either", "listed", "or"),
    # These hand on a list too, so that a row need not tell one spot from several.
    Rule("one", "{item:listed}", build=lambda typed, item: (item,)),
    Rule("one_box", "{box}", build=lambda typed, box: (box,) if box.name.isdecimal() else NO_MATCH),
    Rule("one_odds", loose="{odds}", build=lambda typed, odds: (odds,)),
    Rule(
        "one_of_a_kind",
        "{item}",
        build=lambda typed, item: (item,) if item.kind and item.name.isdecimal() else NO_MATCH,
    ),
    Rule(
        "one_group",
        loose="{listed}",
        build=lambda typed, listed: (listed,) if listed.name in (*GROUPS, *COMPOUNDS) else NO_MATCH,
    ),
    Rule(
        "one_named", loose="{item}", build=lambda typed, item: NO_MATCH if item.is_box else (item,)
    ),
    _same("pressed", loose="{spots}"),
    Rule(
        "pressed",
        loose="everything|all|all-of-them",
        build=lambda typed: (Item("numbers", "", typed),),
    ),
    *(_constant("buy_or_lay", kind, kind, f"{kind}ing") for kind in ("buy", "lay")),
    _item("line-odds", "line|lines", rule="the_line"),
    _item("line-odds", "line|lines odds", rule="line_odds"),
    Rule("behind", loose="{item:line_bet}", build=_odds_behind),
    _item("line-odds", loose="line", rule="behind"),
    Rule("behind_one", loose="{behind}", build=lambda typed, behind: (behind,)),
    Rule("several", loose="{spots}", build=_is_no_lone_number),
]


def blank(name: str, layout: Layout) -> Blank:
    """For the blank of that name in a row's template."""
    points = {str(point): str(point) for point in layout.points}
    pairs = [f"{low} or {14 - low}" for low in layout.points if low < 7]
    spots = {spot_name(name).lower(): spot_name(name) for name in layout.spots}
    moving = {"it": "The number or the bet just decided", "the point": "The point's number"}
    groups = {
        name: name.capitalize() for name in ("6 and 8", "5 and 9", "4 and 10", *GROUPS, "hardways")
    }
    comes = {str(Item(n)): spot_name(n) for n in ("come", "dont-come") if n in layout.spots}
    return {
        "spots": Blank("Where", "6 and 8", groups | moving | spots),
        "spot": Blank("Which bet", "pass", spots | moving),
        "box": Blank("Which number", "it", {"it": "The number that hit"} | points),
        "points": Blank("Which point", "6 or 8", {pair: pair for pair in pairs} | points),
        "totals": Blank("Which total", "7", {total: total for total in (*TOTALS, *pairs)}),
        "come": Blank("Which bets", "come", comes),
        "count": Blank("How many", "2"),
        "dollars": Blank("How much", "$20"),
        "amount": Blank("How much", "$12"),
        "steps": Blank("The amounts, in order", "10-20-40"),
    }[name]
