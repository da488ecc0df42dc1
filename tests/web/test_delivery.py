"""Static files: compressed, typed, and fetched once."""

import gzip
import mimetypes

import pytest

from tests.player import Player
from tests.servers import ROOT

STYLES = "/static/base.css"


def test_static_files_are_compressed_and_kept_only_under_their_own_version(seat):
    player = seat()
    player.headers = {"Accept-Encoding": "gzip"}
    address = player.page.select_one("link[rel=stylesheet]")["href"]
    response = player.request("GET", address)
    assert b"--gold" in gzip.decompress(response.data)
    assert "immutable" in response.headers["Cache-Control"]
    assert player.request("GET", address + "0").headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("encoding", ["identity", "gzip", "br", "zstd"])
def test_a_file_that_the_browser_has_is_not_sent_again(make_app, encoding):
    player = Player(make_app())
    player.headers = {"Accept-Encoding": encoding}
    player.headers["If-None-Match"] = player.request("GET", STYLES).headers["ETag"]
    again = player.request("GET", STYLES)
    assert (again.status_code, again.data) == (304, b"")
    assert player.request("GET", "/static/icon.svg").status_code == 200


def test_a_request_for_a_range_gets_the_whole_file(make_app):
    player = Player(make_app())
    player.headers = {"Accept-Encoding": "gzip", "Range": "bytes=0-999"}
    response = player.request("GET", STYLES)
    assert response.status_code == 200
    assert not {"Content-Range", "Accept-Ranges"} & set(response.headers.keys())
    assert gzip.decompress(response.data) == (ROOT / "static/base.css").read_bytes()


def test_every_static_file_has_its_type_whatever_the_system_says(make_app):
    files = list((ROOT / "static").rglob("*.*"))
    for file in files:
        mimetypes.add_type("text/plain", file.suffix)
    player = Player(make_app())
    addresses = [f"/{file.relative_to(ROOT).as_posix()}" for file in files]
    types = {player.request("GET", address).mimetype for address in addresses}
    assert types == {"text/css", "text/javascript", "image/svg+xml"}


def test_a_browser_that_takes_every_encoding_gets_the_smallest(make_app):
    player, offered = Player(make_app()), ["gzip", "deflate", "br", "zstd"]

    def size(encodings):
        player.headers = {"Accept-Encoding": encodings}
        return len(player.request("GET", STYLES).data)

    assert size(", ".join(offered)) == min(map(size, offered))
