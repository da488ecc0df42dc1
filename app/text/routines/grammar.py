"""The grammar of calls and conditions. docs/routines.md describes the language."""

from functools import cache
from typing import Literal

from lark import Lark, Token, Tree, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from app.text.routines.lexer import END, Word

Start = Literal["calls", "conditions"]

GRAMMAR = """
calls: call (SEPARATOR call?)*

call: [MAKE_IT] amount spots [EXCEPT_POINT]                 -> bet
    | [MAKE_IT] amount GROUP [EXCEPT_POINT]                 -> bet_on_group
    | [MAKE_IT] odds [EXCEPT_POINT]                         -> take_odds
    | PRESS standing [units] [EXCEPT_POINT]                 -> press
    | TAKE_DOWN (standing | EVERYTHING) [EXCEPT_POINT]      -> take_down
    | MODE                                                  -> set_mode
    | CASH_OUT                                              -> cash_out

?amount: dollars | units
?dollars: MONEY | NUMBER
units: COUNT UNITS
odds: FULL_ODDS | DOUBLE_ODDS | COUNT TIMES_ODDS | dollars ODDS

spots: _spots_item ((AND | COMMA) _spots_item)*
standing: _standing_item ((AND | COMMA) _standing_item)*
_spots_item: spot | HARDWAYS
_standing_item: spot | HARDWAYS | GROUP | ODDS
spot: SPOT | COME | (KIND | COME)? (NUMBER | BOX) | HOP? NUMBER DASH? NUMBER

conditions: condition (AND condition)*

condition: COME_OUT                                         -> come_out
    | POINT_ON                                              -> point_on
    | POINT IS NUMBER ((OR | COMMA) NUMBER)*                -> point_is
    | POINT_SET                                             -> point_set
    | FIRST_POINT                                           -> first_point
    | NEW_SHOOTER                                           -> new_shooter
    | HIT [COUNT]                                           -> hit
    | AFTER COUNT (HIT | ROLLS)                             -> after
    | spot (WINS | LOSES)                                   -> decided
    | spot IS dollars [OR_MORE]                             -> stake_is
    | (UP | DOWN) dollars                                   -> net_reaches
    | FEWER_THAN COUNT COME                                 -> fewer_than

%declare MONEY NUMBER COUNT UNITS SPOT COME KIND HOP BOX GROUP HARDWAYS DASH
%declare ODDS FULL_ODDS DOUBLE_ODDS TIMES_ODDS MAKE_IT PRESS TAKE_DOWN EVERYTHING EXCEPT_POINT
%declare MODE CASH_OUT AND OR COMMA SEPARATOR
%declare COME_OUT POINT_ON POINT POINT_SET FIRST_POINT NEW_SHOOTER HIT ROLLS AFTER
%declare WINS LOSES IS OR_MORE UP DOWN FEWER_THAN
"""


class WordOutOfPlace(Exception):
    def __init__(self, words: list[Word], index: int, fitting: set[str]) -> None:
        super().__init__(words, index)
        self.words = words
        self.before = words[:index]
        self.word = [*words, END][index]  # `END` if the line stops too soon
        self.fitting = fitting  # the kinds of word that could stand there


def parse(words: list[Word], start: Start) -> Tree[Token]:
    """A tree whose tokens each have a `Word` as their value. Raises `WordOutOfPlace`."""
    parser = _parser().parse_interactive(start=start)
    for index, word in enumerate([*words, END]):
        try:
            tree: Tree[Token] = parser.feed_token(Token(word.kind, word))
        except UnexpectedToken:
            fitting = _after(words[:index], start).accepts()  # type: ignore[no-untyped-call]
            raise WordOutOfPlace(words, index, fitting) from None
    return tree


def _after(words: list[Word], start: Start) -> InteractiveParser:
    """A new parser, since one that has refused a word may have closed a rule before it did."""
    parser = _parser().parse_interactive(start=start)
    for word in words:
        parser.feed_token(Token(word.kind, word))
    return parser


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", lexer="basic", start=["calls", "conditions"])
