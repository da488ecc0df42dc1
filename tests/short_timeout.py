"""The app for gunicorn, with a short database timeout that keeps tests of faults quick."""

from app.settings import read_settings
from app.storage.database import engines
from app.web import create_app

engines.TIMEOUT = 2  # the shortest `connect_timeout` that psycopg allows
app = create_app(read_settings())
