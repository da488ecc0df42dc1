"""The baseline: a Flask route that does nothing."""

from flask import Flask

app = Flask(__name__)


@app.get("/healthz")
def empty() -> str:
    return ""
