"""The entry point for `gunicorn wsgi:app`."""

import sys

from app.settings import StartupError, read_settings
from app.text.routines.grammar import vocabulary
from app.web import create_app

try:
    app = create_app(read_settings())
except StartupError as error:
    sys.exit(f"craps: {error}")

vocabulary()  # builds the parser of routines now, so that no request waits for it
