from playwright.sync_api import expect

from tests.browser.moves import rested


def open_table(page, hands=None, computers=(), name=""):
    page.goto("/tables")
    rested(page).fill("#name", name)
    if hands:
        page.fill("#hands", str(hands))
    for strategy in computers:
        page.check(f"[value={strategy}]")
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_url("**/tables/*")
    return rested(page)


def another_browser(page, **options):
    """It follows the table's address."""
    context = page.context.browser.new_context(viewport=page.viewport_size, **options)
    page.context.on("close", lambda _: context.close())
    other = context.new_page()
    other.goto(page.url)
    return rested(other)


def sit_down(page, name):
    page.fill("#name", name)
    page.get_by_role("button", name="Sit down").click()
    expect(page.locator("#action")).to_be_visible()
    return rested(page)


def press(page, button="#action"):
    """Send a move, and wait for its answer."""
    rested(page).locator("main").evaluate("main => main.dataset.old = ''")
    page.click(button)
    expect(page.locator("main[data-old]")).to_have_count(0)
    return rested(page)


def tap(page, *spots):
    for spot in spots:
        page.click(f"#spot-{spot}")


def record(page):
    return page.request.get(f"{page.url}/record.json").json()


def staked(page, roll=-1, seat=0):
    """The dollars that stood on each spot for a roll."""
    bets = record(page)["rolls"][roll]["seats"][seat]["bets_cents"]
    return {spot: cents // 100 for spot, cents in bets.items()}
