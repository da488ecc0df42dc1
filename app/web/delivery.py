"""Sends few bytes: responses are compressed, and static files are fetched once per version."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Flask, Response, request, send_from_directory
from flask_compress import Compress

# Some Windows machines call a script plain text, and browsers then refuse to run it.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def install(app: Flask) -> None:
    folder = Path(str(app.static_folder))
    current = _version(folder)
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)

    # The version is a folder in the address, so a script's relative imports have it too.
    app.add_url_rule("/static/<version>/<filename>", "static")

    @app.template_global()
    def static(name: str) -> str:
        return f"{request.script_root}/static/{current}/{name}"

    @app.endpoint("static")
    def send_static(filename: str, version: str = "") -> Response:
        # Always whole: a range of the file is not a range of what is sent compressed.
        response = send_from_directory(folder, filename, conditional=False, etag=False)
        response.direct_passthrough = False
        response.make_sequence()  # Compress would not gzip a stream
        response.set_etag(current, weak=True)  # weak, so that it holds for every encoding
        # During an upgrade, a host may be asked for a version that it lacks.
        if version == current:
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        response.make_conditional(request)
        return response

    app.config.update(
        COMPRESS_ALGORITHM=["br", "gzip"],  # the smaller first
        COMPRESS_BR_LEVEL=5,  # 8% smaller than gzip, for about the same work
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,  # pages have no ETag
    )
    Compress(app)
    app.after_request(_keep_pages_private)


def _version(folder: Path) -> str:
    """It changes whenever any file in the folder does."""
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def _keep_pages_private(response: Response) -> Response:
    if response.status_code == 422 or request.endpoint == "lab.submit":
        # The Back button can return to the answer to a POST only if the browser has stored it.
        response.headers["Cache-Control"] = "private, no-cache"
    elif request.endpoint != "static" or response.status_code >= 400:
        response.headers["Cache-Control"] = "private, no-store"
    return response
