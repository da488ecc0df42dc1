import os
import shutil
import threading

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="package")
def chromium(need):
    names = [os.environ.get("CRAPS_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    path = need(
        next(filter(None, map(shutil.which, names)), None),
        "no Chromium: install it (apt install chromium), or set CRAPS_CHROMIUM to its path",
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(chromium, make_app):
    """A page, open at the start of a server of its own."""
    opened = []

    def open_page(rolls=None, size=(375, 667), settings=None, **options):
        app = make_app(rolls, **settings or {})
        server = make_server("127.0.0.1", 0, app, threaded=True)
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        context = chromium.new_context(
            base_url=f"http://127.0.0.1:{server.server_port}",
            viewport={"width": size[0], "height": size[1]},
            **options,
        )
        opened.append((server, context))
        page = context.new_page()
        page.store = app.extensions["store"]
        page.goto("/")
        return page

    yield open_page
    for server, context in opened:
        context.close()
        server.shutdown()
        server.server_close()
