from contextlib import contextmanager

from playwright.sync_api import expect

SIZES = [(375, 553), (1280, 800)]


def ready(page):
    """Wait until the page will take a move, with scripts on or off."""
    page.wait_for_load_state()
    expect(page.locator("html.paused, html.busy, html.sending")).to_have_count(0)
    is_paused = "document.getAnimations().some(one => one.animationName === 'pause')"
    while page.evaluate(is_paused):
        page.wait_for_timeout(50)
    return page


def start(page, rounds):
    ready(page).fill("#rounds", str(rounds))
    page.keyboard.press("Enter")
    page.wait_for_url("**/games/*")
    return ready(page)


def move(page, press=None):
    """Make a move, by default with the Roll button, and wait for the next position."""
    step = ready(page).locator("[name=step]").get_attribute("value")
    (press or page.locator("#action").click)()
    expect(page.locator(f"[name=step][value='{step}']")).to_have_count(0)
    page.wait_for_load_state()


@contextmanager
def held_move(page):
    """Press Roll, and keep the move from the server until the block ends."""
    held = []
    address = f"{page.url}/actions" if "/tables/" in page.url else page.url
    ready(page).route(address, lambda route: held.append(route), times=1)
    page.click("#action")
    while not held:
        page.wait_for_timeout(20)
    yield
    held[0].continue_()
    ready(page)


def rolls_made(page):
    record = page.request.get(f"{page.url.partition('?')[0]}/record.json").json()
    return sum(len(round_["turns"][0]["rolls"]) for round_ in record["rounds"])
