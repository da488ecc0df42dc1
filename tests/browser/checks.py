"""What must hold on any page. Each check returns what is wrong, so a test asserts `== []`."""

from axe_playwright_python.sync_playwright import Axe

AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

SMALL_TARGETS = """
    [...document.querySelectorAll("a, button, input, select, summary")].filter(target => {
        const box = target.getBoundingClientRect();
        return box.width && Math.min(box.width, box.height) < 43.9;
    }).map(target => target.outerHTML)
"""

# Each line of visible text, against the window, the control that holds it, and every other line.
SPOILT_TEXT = """() => {
    const lines = [], faults = [];
    // What a sticky control covers can be scrolled clear, so it is measured in its own place.
    const sticky = [...document.querySelectorAll("main *")]
        .filter(one => getComputedStyle(one).position === "sticky");
    sticky.forEach(one => one.style.position = "static");
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, text = node.data.trim();
        const seen = parent.checkVisibility({visibilityProperty: true, opacityProperty: true});
        if (!text || !seen || parent.closest(".unseen, svg, option")) continue;
        const range = document.createRange();
        range.selectNodeContents(node);
        const holder = parent.closest("button, .button, .felt, .amounts table, .panel, body");
        const room = holder.getBoundingClientRect();
        for (const box of range.getClientRects()) {
            if (!box.width) continue;
            if (box.left < room.left - 1 || box.right > room.right + 1) faults.push(`cut: ${text}`);
            // A line's box is taller than its letters.
            const [top, bottom] = [box.top + box.height / 5, box.bottom - box.height / 5];
            lines.push({text, node, left: box.left + 1, right: box.right - 1, top, bottom});
        }
    }
    for (const [place, a] of lines.entries()) for (const b of lines.slice(place + 1)) {
        const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        if (meet && a.node !== b.node) faults.push(`overlap: ${a.text} / ${b.text}`);
    }
    sticky.forEach(one => one.style.position = "");
    return faults;
}"""


def open_disclosures(page):
    page.evaluate("document.querySelectorAll('details').forEach(found => found.open = true)")


def axe_violations(page):
    # Without `resultTypes`, axe also describes every element that passes, which is slow.
    results = Axe().run(page, options={"runOnly": AXE_RULES, "resultTypes": ["violations"]})
    return [results.generate_report()] if results.violations_count else []


def small_targets(page):
    return page.evaluate(SMALL_TARGETS)


def sideways_scroll(page):
    extra = page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
    return [f"scrolls sideways by {extra}px"] if extra > 0 else []


def inline_code(page):
    """Styles and scripts that the Content Security Policy would refuse."""
    found = page.locator("style, [style]:not([style='']), script:not([src])")
    return found.evaluate_all("found => found.map(one => one.outerHTML)")


def faults(page):
    """All of the above, with every disclosure open."""
    open_disclosures(page)
    return axe_violations(page) + small_targets(page) + sideways_scroll(page) + inline_code(page)


def enlarge_text(page, times=2):
    """As the browser's own setting does. It lasts until a full-page screenshot."""
    sizes = {"standard": round(16 * times), "fixed": round(13 * times)}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})


def spoilt_text(page):
    """Text that overlaps other text, spills out of its box or makes the page scroll sideways."""
    return page.evaluate(SPOILT_TEXT) + sideways_scroll(page)


def cold_load(page, encoding="gzip"):
    """The bytes, headers included, of each address that the page loads with an empty cache."""
    page.set_extra_http_headers({"Accept-Encoding": encoding})
    devtools, addresses, sizes = page.context.new_cdp_session(page), {}, {}

    def asked(event):
        addresses[event["requestId"]] = event["request"]["url"]

    def loaded(event):
        sizes[event["requestId"]] = event["encodedDataLength"]

    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    devtools.on("Network.requestWillBeSent", asked)
    devtools.on("Network.loadingFinished", loaded)
    devtools.on("Network.loadingFailed", lambda event: addresses.pop(event["requestId"], None))
    page.goto(page.url)
    page.wait_for_load_state("networkidle")
    icon = page.locator("[rel=icon]").get_attribute("href")
    if not any(icon in address for address in addresses.values()):  # headless browsers may skip it
        page.evaluate("icon => fetch(icon).then(response => response.text())", icon)
    for _ in range(200):
        if addresses.keys() <= sizes.keys():
            break
        page.wait_for_timeout(50)
    return [(addresses[request], sizes[request]) for request in addresses]
