"""What protects every route: the cookie's settings, CSRF checks, a size limit and headers."""

import re
from collections.abc import Iterable
from datetime import timedelta
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from app.settings import Settings

MAX_BODY = 128 * 1024  # holds three routines of 3,000 characters, at up to 12 bytes each
NOT_FOR_CRAWLERS = ("/games", "/tables", "/routines", "/lab/")
_SITE = re.compile("(?P<scheme>https?)://(?P<name>.+?)(:(?P<port>[0-9]{1,5}))?")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",  # a game's address must not reach other sites
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}


class Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        # A fixed True would lose the cookie, and so the game, over plain HTTP.
        return request.is_secure

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        super().save_session(app, session, response)
        if request.method == "POST":
            # Only Back reuses the answer to a POST. With this, a renewed cookie would stop it.
            response.vary.discard("cookie")  # Werkzeug finds it only in lower case


class Proxies(ProxyFix):
    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Some proxies forward an internal port. If one of our own pages sent the request, its
        # Origin or Referer has the public port, so use that.
        if (
            "HTTP_X_FORWARDED_PORT" in environ
            and environ.get("HTTP_SEC_FETCH_SITE", "same-origin") == "same-origin"
            and (site := _SITE.fullmatch(_sending_site(environ)))
        ):
            host = environ.get("HTTP_X_FORWARDED_HOST") or environ.get("HTTP_HOST", "")
            if site["name"] == re.sub(":[0-9]+$", "", host.lower()):
                usual = "443" if site["scheme"] == "https" else "80"
                environ["HTTP_X_FORWARDED_PORT"] = site["port"] or usual
        return super().__call__(environ, start_response)


def install(app: Flask, settings: Settings, key: str) -> None:
    app.session_interface = Sessions()
    app.config.update(
        SECRET_KEY=key,
        SECRET_KEY_FALLBACKS=settings.fallback_keys,
        SESSION_COOKIE_NAME="craps_session",  # other local apps share cookies with this one
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # the longest that browsers allow
        SESSION_REFRESH_EACH_REQUEST=False,  # only `remember_browser` renews the cookie
        WTF_CSRF_SECRET_KEY=[*settings.fallback_keys, key],  # Flask-WTF has no fallback setting
        WTF_CSRF_SSL_STRICT=False,  # it demands a Referer; `_refuse_other_sites` does its job
        WTF_CSRF_TIME_LIMIT=None,  # a form left open overnight must still work
        MAX_CONTENT_LENGTH=MAX_BODY,
    )
    app.before_request(_refuse_large_body)
    app.before_request(_refuse_other_sites)
    CSRFProtect(app)
    app.after_request(_add_headers)
    if proxies := settings.trusted_proxies:
        # Each proxy appends to X-Forwarded-For, but overwrites the other three.
        fixed = Proxies(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1, x_port=1)
        app.wsgi_app = fixed  # type: ignore[method-assign]


def _refuse_large_body() -> None:
    # Werkzeug cuts a chunked body off at the limit; only a read past it raises the 413.
    if request.method == "POST" and request.content_length is None:
        request.get_data()
        request.stream.read(1)


def _refuse_other_sites() -> None:
    """Refuse a form that the browser says came from another site, even if its token is good."""
    if request.method != "POST":
        return
    if relation := request.headers.get("Sec-Fetch-Site"):
        is_ours = relation in ("same-origin", "none")
    else:
        # Plain HTTP is let through, since a proxy that the app was not told of may hide the host.
        ours = f"https://{request.host.lower()}"
        is_ours = not request.is_secure or _sending_site(request.environ) in ("", ours)
    if not is_ours:
        raise CSRFError("It was sent from another site.")


def _sending_site(environ: WSGIEnvironment) -> str:
    """The scheme, host and port of the page that sent a request; blank if no header says."""
    origin: str = environ.get("HTTP_ORIGIN", "")
    if origin in ("", "null"):
        origin = "/".join(environ.get("HTTP_REFERER", origin).split("/")[:3])
    return origin.lower()


def _add_headers(response: Response) -> Response:
    response.headers.extend(HEADERS)
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    if request.path.startswith(NOT_FOR_CRAWLERS):
        response.headers["X-Robots-Tag"] = "noindex"
    return response
