from tests.browser.checks import cold_load
from tests.browser.moves import move, start


def test_a_cold_load_of_the_match_is_at_most_35000_bytes_from_one_origin(visit):
    long_turn = [4, *[5, 6, 8, 9, 10, 11, 12, 2, 3] * 2, 4]
    page = start(visit(long_turn * 6, reduced_motion="reduce"), 1000)
    for _ in range(3):
        move(page, page.get_by_text("Finish my turn").click)

    addresses, sizes = zip(*cold_load(page), strict=True)
    print(f"{sum(sizes):,} bytes, headers included")
    assert len(sizes) >= 7
    assert min(sizes) > 0
    assert sum(sizes) <= 35_000
    assert {address.split("/")[2] for address in addresses} == {page.url.split("/")[2]}
