"""Static files: compressed, typed, and fetched once."""

import gzip
import mimetypes
import re
import struct
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup

from tests.player import Player
from tests.servers import ROOT

STYLES = "/static/0123456789/shared/base.css"


def test_static_files_are_compressed_and_kept_only_under_their_own_version(seat):
    player = seat()
    player.headers = {"Accept-Encoding": "gzip"}
    address = player.page.select_one("link[rel=stylesheet]")["href"]
    response = player.request("GET", address)
    assert b"--gold" in gzip.decompress(response.data)
    assert "immutable" in response.headers["Cache-Control"]
    imported = player.request(
        "GET", urljoin(player.page.select_one("#page-script")["src"], "./patch.js")
    )
    assert "immutable" in imported.headers["Cache-Control"]


def test_the_address_of_another_version_answers_but_is_not_kept(make_app):
    response = Player(make_app()).request("GET", STYLES)
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-cache")


def test_the_app_starts_on_a_python_that_was_built_without_zstd(make_app, monkeypatch):
    for name in ["SUPPORTED_ALGORITHMS", "SUPPORTED_ALGORITHMS_STREAMING"]:
        monkeypatch.setattr(f"flask_compress.flask_compress.{name}", ["br", "gzip", "deflate"])
    player = Player(make_app())
    player.headers = {"Accept-Encoding": "zstd, gzip"}
    assert player.request("GET", STYLES).headers["Content-Encoding"] == "gzip"


@pytest.mark.parametrize("encoding", ["identity", "gzip", "br"])
def test_a_file_that_the_browser_has_is_not_sent_again(make_app, encoding):
    player = Player(make_app())
    player.headers = {"Accept-Encoding": encoding}
    player.headers["If-None-Match"] = player.request("GET", STYLES).headers["ETag"]
    again = player.request("GET", STYLES)
    assert (again.status_code, again.data) == (304, b"")
    player.headers["If-None-Match"] = 'W/"0123456789"'
    assert player.request("GET", STYLES).status_code == 200


def test_a_request_for_a_range_gets_the_whole_file(make_app):
    player = Player(make_app())
    player.headers = {"Accept-Encoding": "gzip", "Range": "bytes=0-999"}
    response = player.request("GET", STYLES)
    assert response.status_code == 200
    assert not {"Content-Range", "Accept-Ranges"} & set(response.headers.keys())
    assert gzip.decompress(response.data) == (ROOT / "static/shared/base.css").read_bytes()


def test_every_static_file_has_its_type_whatever_the_system_says(make_app):
    files = list((ROOT / "static").rglob("*.*"))
    for file in files:
        mimetypes.add_type("text/plain", file.suffix)
    player = Player(make_app())
    addresses = [f"/static/0/{file.parent.name}/{file.name}" for file in files]
    types = {player.request("GET", address).mimetype for address in addresses}
    assert types == {
        "text/css",
        "text/javascript",
        "image/png",
        "image/svg+xml",
        "application/manifest+json",
    }


def test_a_browser_that_takes_every_encoding_gets_the_smallest(make_app):
    player, offered = Player(make_app()), ["gzip", "deflate", "br", "zstd"]

    def size(encodings):
        player.headers = {"Accept-Encoding": encodings}
        return len(player.request("GET", STYLES).data)

    assert size(", ".join(offered)) == min(map(size, offered))


@pytest.mark.parametrize("prefix", ["", "/craps"])
def test_the_manifest_opens_the_start_page_and_has_icons_of_the_sizes_it_names(make_app, prefix):
    client = make_app().test_client()

    def get(address):
        assert address.startswith(f"{prefix}/")
        return client.get(address.removeprefix(prefix), base_url=f"http://localhost{prefix}")

    address = BeautifulSoup(get(f"{prefix}/").text, "html.parser").select_one("[rel=manifest]")[
        "href"
    ]
    manifest = get(address).json
    assert urljoin(address, manifest["start_url"]) == f"{prefix}/"
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", get(urljoin(address, icon["src"])).data[16:24])
        assert icon["sizes"] == f"{width}x{height}"


def test_a_pages_stylesheets_come_as_one_in_their_order(make_app):
    player = Player(make_app()).get("/")
    (link,) = player.page.select("[rel=stylesheet]")
    parts = [
        (ROOT / "static" / f"{name}.css").read_bytes()
        for name in ("shared/base", "shared/felt", "shared/ways", "lobby/start")
    ]
    assert player.request("GET", link["href"]).data == b"".join(parts)
    assert player.request("GET", link["href"] + ",missing.css").status_code == 404


def test_no_mark_is_lost_in_a_browser_that_lacks_alternative_text_for_content():
    styles = "".join(path.read_text("utf-8") for path in (ROOT / "static").rglob("*.css"))
    assert "var(--unspoken,)" in styles
    assert re.findall(r"^ +content: .* / .*", styles, re.MULTILINE) == []
