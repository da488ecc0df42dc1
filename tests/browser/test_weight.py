import pytest

from tests.browser.moves import move, start


@pytest.mark.parametrize("encoding", ["gzip", "gzip, deflate, br, zstd"])
def test_a_cold_load_of_the_table_is_at_most_20000_bytes_from_one_origin(visit, encoding):
    page = start(visit([4, 5, 6, 8, 9, 10, 4] * 40), 1000)
    for _ in range(5):
        move(page, page.get_by_text("Finish my turn").click)

    page.set_extra_http_headers({"Accept-Encoding": encoding})
    devtools, addresses, sizes = page.context.new_cdp_session(page), [], []
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    devtools.on("Network.requestWillBeSent", lambda sent: addresses.append(sent["request"]["url"]))
    devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    page.goto(page.url)
    icon = page.locator("[rel=icon]").get_attribute("href")
    if not any(icon in address for address in addresses):  # headless browsers may skip it
        page.evaluate("icon => fetch(icon).then(response => response.text())", icon)
    page.wait_for_load_state("networkidle")

    print(f"{sum(sizes):,} bytes, headers included")
    assert len(sizes) == len(addresses) >= 6
    assert min(sizes) > 0
    assert sum(sizes) <= 20_000
    assert {address.split("/")[2] for address in addresses} == {page.url.split("/")[2]}
