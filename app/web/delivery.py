"""Sends few bytes: responses are compressed, and static files are fetched once per version."""

import hashlib
from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress


def install(app: Flask) -> None:
    versions = {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:10]
        for path in Path(str(app.static_folder)).iterdir()
        if path.is_file()
    }

    @app.template_global()
    def static(name: str) -> str:
        return f"{request.script_root}/static/{name}?v={versions[name]}"

    app.config["COMPRESS_EVALUATE_CONDITIONAL_REQUEST"] = False  # pages have no ETag
    Compress(app)

    @app.after_request  # registered after Compress, so it runs before it
    def set_caching(response: Response) -> Response:
        if response.status_code == 422:
            # Back returns to a refused form only if the browser has kept it: it cannot ask again.
            response.headers["Cache-Control"] = "private, no-cache"
            return response
        if request.endpoint != "static" or response.status_code >= 400:
            response.headers["Cache-Control"] = "private, no-store"
            return response
        # Read the file whole, since Compress would not gzip a stream.
        response.direct_passthrough = False
        response.make_sequence()
        # During an upgrade, an old host may be asked for a new version: that must not be kept.
        if request.args.get("v") == versions.get(Path(request.path).name, ""):
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
