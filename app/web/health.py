"""The health check that container platforms ask."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from app.web.shared.visit import store

routes = Blueprint("health", __name__)


@routes.get("/healthz")
def health() -> ResponseReturnValue:
    store().try_saving()
    return "ok\n", {"Content-Type": "text/plain; charset=utf-8"}
