"""Sends few bytes: responses are compressed, and static files are fetched once per version."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from flask import Flask, Response, abort, request
from flask_compress import Compress

# Not the system's own list: some Windows machines call a script plain text, which cannot run.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
IMMUTABLE = "public, max-age=31536000, immutable"


def install(app: Flask, folder: Path) -> None:
    found = [path for path in sorted(folder.glob("*/*")) if path.suffix in TYPES]
    files = {path.relative_to(folder).as_posix(): path for path in found}
    current = _version(found)

    @app.template_global()
    def static(*names: str) -> str:
        """Several stylesheets are sent as one, so that splitting a file costs no request."""
        return f"{request.script_root}/static/{current}/{','.join(names)}"

    # The version is a folder in the address, so a script's relative imports have it too.
    @app.get("/static/<version>/<path:filename>", endpoint="static")
    def send_static(version: str, filename: str) -> Response:
        paths = [files.get(name) or abort(404) for name in dict.fromkeys(filename.split(","))]
        response = Response(b"".join(map(Path.read_bytes, paths)), mimetype=TYPES[paths[0].suffix])
        response.set_etag(current, weak=True)  # weak, so that it holds for every encoding
        # During an upgrade, a host may be asked for a version that it lacks.
        response.headers["Cache-Control"] = IMMUTABLE if version == current else "no-cache"
        response.make_conditional(request)
        return response

    app.config.update(
        COMPRESS_ALGORITHM=["br", "gzip"],  # the smaller first
        COMPRESS_BR_LEVEL=5,  # 8% smaller than gzip, for about the same work
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,  # pages have no ETag
    )
    Compress(app)
    app.after_request(_keep_pages_private)


def _version(files: Iterable[Path]) -> str:
    """It changes whenever any of the files does."""
    digest = hashlib.sha256()
    for path in files:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def _keep_pages_private(response: Response) -> Response:
    if response.status_code == 422 or request.blueprint == "lab":
        # The Back button can return to the answer to a POST only if the browser has stored it.
        # Storing an answer of the lab also saves running it again.
        response.headers["Cache-Control"] = "private, no-cache"
    elif request.endpoint != "static" or response.status_code >= 400:
        response.headers["Cache-Control"] = "private, no-store"
    return response
