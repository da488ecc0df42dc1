from playwright.sync_api import expect

SIZES = [(375, 667), (1280, 800)]


def start(page, rounds):
    page.fill("#rounds", str(rounds))
    page.keyboard.press("Enter")
    page.wait_for_url("**/games/*")
    if not page.input_value("#wager"):  # the script would have suggested it
        page.fill("#wager", "10")
    return page


def move(page, press=None):
    """Make a move, by default with the Roll button, and wait for the next position."""
    step = page.locator("[name=step]").get_attribute("value")
    (press or page.locator("#action").click)()
    expect(page.locator(f"[name=step][value='{step}']")).to_have_count(0)
    page.wait_for_load_state()


def rolls_made(page):
    record = page.request.get(f"{page.url}/record.json").json()
    return sum(len(round_["turns"][0]["rolls"]) for round_ in record["rounds"])
