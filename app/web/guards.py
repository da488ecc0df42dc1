"""What stands between the network and the routes: cookies, CSRF, size limit and headers."""

from datetime import timedelta

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from app.settings import Settings

MAX_BODY = 16 * 1024

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",  # over HTTPS, the CSRF check needs the referrer
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}


class Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        # A fixed True would lose the cookie, and so the game, over plain HTTP.
        return request.is_secure


def install(app: Flask, settings: Settings, key: str) -> None:
    app.session_interface = Sessions()
    app.config.update(
        SECRET_KEY=key,
        SECRET_KEY_FALLBACKS=settings.fallback_keys,
        SESSION_COOKIE_NAME="craps_session",  # cookies ignore ports, and others use "session"
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # the longest that browsers allow
        SESSION_REFRESH_EACH_REQUEST=False,  # a move renews it
        WTF_CSRF_SECRET_KEY=[*settings.fallback_keys, key],  # it ignores the fallbacks above
        WTF_CSRF_TIME_LIMIT=None,  # a form left open overnight must still work
        MAX_CONTENT_LENGTH=MAX_BODY,
    )
    app.before_request(_refuse_large_body)
    CSRFProtect(app)
    app.after_request(_add_headers)
    if proxies := settings.trusted_proxies:
        # Each proxy appends to X-Forwarded-For, but overwrites the other three.
        fixed = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1, x_port=1)
        app.wsgi_app = fixed  # type: ignore[method-assign]


def _refuse_large_body() -> None:
    # Werkzeug cuts a chunked body off at the limit; only a read past it raises the 413.
    if request.method == "POST" and request.content_length is None:
        request.get_data()
        request.stream.read(1)


def _add_headers(response: Response) -> Response:
    response.headers.extend(HEADERS)
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    if request.path.startswith("/games"):
        response.headers["X-Robots-Tag"] = "noindex"
    return response
