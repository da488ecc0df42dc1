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
    versions = {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:10]
        for path in folder.rglob("*")
        if path.is_file()
    }
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)

    @app.template_global()
    def static(name: str) -> str:
        return f"{request.script_root}/static/{name}?v={versions[name]}"

    @app.endpoint("static")
    def send_static(filename: str) -> Response:
        # Always whole: a range of the file is not a range of what is sent compressed.
        response = send_from_directory(folder, filename, conditional=False, etag=False)
        response.direct_passthrough = False
        response.make_sequence()  # Compress would not gzip a stream
        del response.headers["Content-Disposition"], response.headers["Last-Modified"]
        if version := versions.get(filename):
            response.set_etag(version, weak=True)  # weak, so that it holds for every encoding
            # During an upgrade, an old host may be asked for a new version, which it lacks.
            if request.args.get("v") == version:
                response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        response.make_conditional(request)
        return response

    app.config.update(
        COMPRESS_ALGORITHM=["br", "gzip", "zstd", "deflate"],  # the smallest first
        COMPRESS_BR_LEVEL=5,  # 8% smaller than gzip, for about the same work
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,  # pages have no ETag
    )
    Compress(app)
    app.after_request(_keep_pages_private)


def _keep_pages_private(response: Response) -> Response:
    if response.status_code == 422:
        # The Back button can return to the answer to a POST only if the browser has stored it.
        response.headers["Cache-Control"] = "private, no-cache"
    elif request.endpoint != "static" or response.status_code >= 400:
        response.headers["Cache-Control"] = "private, no-store"
    return response
