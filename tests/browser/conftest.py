import os
import shutil
import subprocess
import threading

import pytest
from playwright.sync_api import sync_playwright
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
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
def webkit(need, tmp_path):
    """WebKitGTK has Safari's engine. Playwright cannot drive it; Selenium can."""
    advice = "no WebKitGTK: install it (apt install webkit2gtk-driver xvfb)"
    driver, xvfb = (need(shutil.which(name), advice) for name in ["WebKitWebDriver", "Xvfb"])
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            environment = os.environ | {"DISPLAY": display, "HOME": str(tmp_path)}
            with WebKitGTK(
                WebKitGTKOptions(), WebKitGTKService(driver, env=environment)
            ) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.fixture
def serve():
    """Serves an app on loopback until the test ends, and gives its address."""
    servers = []

    def start_server(app):
        servers.append(make_server("127.0.0.1", 0, app, threaded=True))
        threading.Thread(target=servers[-1].serve_forever, args=[0.02]).start()
        return f"http://127.0.0.1:{servers[-1].server_port}"

    yield start_server
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def visit(chromium, make_app, serve):
    """A page, open at the start of a server of its own."""
    contexts = []

    def open_page(rolls=None, size=(375, 667), settings=None, wagers=(20,) * 1000, **options):
        app = make_app(rolls, wagers, **settings or {})
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(chromium.new_context(base_url=serve(app), viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.store = app.extensions["store"]
        page.goto("/")
        return page

    yield open_page
    for context in contexts:
        context.close()
