from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

from tests.browser.moves import ready
from tests.gambler import Gambler


def open_table(page, computers=(), **choices):
    """Through the form's own fields, which is quicker than filling it in."""
    fields = [(name.replace("_", "-"), str(value)) for name, value in choices.items()]
    page.goto(post(page, "/tables", fields + [("computer", key) for key in computers]).url)
    return ready(page)


def post(page, address, fields):
    """As another tab of the page's browser would."""
    token = page.locator("[name=csrf_token]").first.get_attribute("value")
    body = urlencode([("csrf_token", token), *fields])
    kind = {"Content-Type": "application/x-www-form-urlencoded"}
    return page.request.post(address, data=body, headers=kind)


def another_browser(page, **options):
    """It follows the table's address."""
    context = page.context.browser.new_context(viewport=page.viewport_size, **options)
    page.context.on("close", lambda _: context.close())
    other = context.new_page()
    other.goto(page.url)
    return ready(other)


def friend_of(page, name="Blue"):
    """Someone who sits down at the page's table with no browser, and so plays quickly."""
    address = urlsplit(page.url)
    friend = Gambler(f"http://{address.netloc}")
    friend.table = address.path
    return friend.look().submit(name=name)


def sit_down(page, name):
    page.fill("#name", name)
    page.get_by_role("button", name="Sit down").click()
    page.locator("#action").wait_for()
    return ready(page)


def press(page, button="#action"):
    """Send a move, and wait for its answer."""
    with ready(page).expect_response(lambda response: response.request.method == "POST"):
        page.click(button)
    page.wait_for_timeout(50)
    return ready(page)


def cash_out(page):
    page.click("#menu > summary")
    page.click("#cashing-out summary")
    return press(page, "#leave")


def tap(page, *spots, chip=None):
    if chip:
        page.click(f"[data-tool='{chip}']")
    for spot in spots:
        page.click(f"#spot-{spot}")
    return page


def tell(page, button):
    page.click("#dealer summary")
    page.click(button)
    return page


def caught_up(page):
    """By its own polls if it has scripts, or else by the Refresh link."""
    step = page.request.get(f"{page.url}/news").text().strip()
    if page.locator("html:not(.polling)").count():
        page.goto(page.url)
    else:
        page.evaluate("dispatchEvent(new Event('online'))")  # which polls at once
    expect(page.locator(f"#play[data-step='{step}']")).to_be_attached(timeout=15_000)
    return ready(page)


def record(page):
    return page.request.get(f"{urlsplit(page.url).path}/record.json").json()


def staked(page, roll=-1, seat=0):
    """The dollars that stood on each spot for a roll."""
    bets = record(page)["rolls"][roll]["seats"][seat]["bets_cents"]
    return {spot: cents // 100 for spot, cents in bets.items()}


def on_the_felt(page):
    """The dollars that each spot's stack shows, once every action is answered."""
    read = "found => found.map(one => [one.closest('.spot').id.slice(5), one.textContent])"
    piles = ready(page).locator(".pile:has(.stack)").evaluate_all(read)
    return {spot: int(text.replace(",", "")) for spot, text in piles}
