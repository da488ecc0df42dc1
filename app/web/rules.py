"""The rules page."""

from flask import Blueprint, render_template

routes = Blueprint("rules", __name__)


@routes.get("/rules")
def show() -> str:
    return render_template("rules.html")
