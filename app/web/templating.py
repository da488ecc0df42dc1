"""What the templates may use. They ask the game's own code, and hold no rules themselves."""

from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, get_flashed_messages
from flask.templating import Environment
from jinja2 import StrictUndefined

from app.game import bets, chances, summary
from app.game.bets import Bet, Line, Result
from app.game.context import MAX_ROUNDS, Verdict
from app.game.dice import MAX_PHRASE
from app.game.rounds import Shooter
from app.game.states import POINTS, STATES, ComeOut
from app.text import wording
from app.web import charts


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own is a ChainMap, which is slow to copy, and every render copies it.
        return {**self.globals, **(d or {})}


def latest_notice() -> str:
    """Blank if there is none. Several stale forms can each leave one, and one is enough."""
    notices = get_flashed_messages()
    return str(notices[-1]) if notices else ""


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.filters.update(
        money=wording.money, percent=wording.percent, ratio=wording.ratio, number="{:,}".format
    )
    app.jinja_env.globals.update(
        remembered=lru_cache(maxsize=256),  # for a macro that depends on its arguments alone
        latest_notice=latest_notice,
        wording=wording,
        bets=bets,
        chances=chances,
        summary=summary,
        charts=charts,
        Bet=Bet,
        Line=Line,
        Result=Result,
        Shooter=Shooter,
        Verdict=Verdict,
        COME_OUT=ComeOut(),
        POINTS=POINTS,
        STATES=STATES,
        MAX_ROUNDS=MAX_ROUNDS,
        MAX_PHRASE=MAX_PHRASE,
    )
