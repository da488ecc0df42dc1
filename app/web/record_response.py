"""A game's record as a download."""

import json

import msgspec
from flask import Response


def record_response(record: msgspec.Struct) -> Response:
    # ASCII only, so that no editor or shell can spoil a phrase by guessing an encoding.
    return Response(json.dumps(msgspec.to_builtins(record)) + "\n", mimetype="application/json")
