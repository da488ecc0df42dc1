"""The routes to a game's history: a log in pages, a transcript as text, and a record as JSON."""

import json
from collections.abc import Callable
from typing import NamedTuple

import msgspec
from flask import Blueprint, Response


class Downloads(NamedTuple):
    transcript: str
    record: str
    filename: str  # for the saved record


def downloads(address: str, game_id: str) -> Downloads:
    """The links for the game whose page is at `address`."""
    filename = f"craps-{game_id[:8]}.json"
    return Downloads(f"{address}/transcript.txt", f"{address}/record.json", filename)


def history_routes(
    name: str,
    url_prefix: str,
    log: Callable[[str], str],
    transcript: Callable[[str], str],
    record: Callable[[str], msgspec.Struct],
) -> Blueprint:
    """The routes for one kind of game. Each of the three functions is given the game's id."""
    routes = Blueprint(name, __name__, url_prefix=f"{url_prefix}/<game:game_id>")

    @routes.get("/log")
    def send_log(game_id: str) -> str:
        return log(game_id)

    @routes.get("/transcript.txt")
    def send_transcript(game_id: str) -> Response:
        return Response(transcript(game_id), mimetype="text/plain")

    @routes.get("/record.json")
    def send_record(game_id: str) -> Response:
        # ASCII only, so that no editor or shell can spoil a phrase by guessing an encoding.
        text = json.dumps(msgspec.to_builtins(record(game_id)))
        return Response(text + "\n", mimetype="application/json")

    return routes
