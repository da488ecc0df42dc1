"""`craps serve`: play on this computer."""

import contextlib
import socket

import click
import waitress

from app.cli import stop
from app.settings import StartupError, read_settings
from app.web import create_app


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", type=click.IntRange(0, 65_535), help="Default: $PORT, or 8000.")
def serve(host: str, port: int | None) -> None:
    """Serve the game, to play in a browser."""
    try:
        settings = read_settings()
        app = create_app(settings)
    except StartupError as error:
        stop(error)
    port = settings.port if port is None else port
    family, name = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that no host could have
        stop(f"cannot listen on {name}:{port} ({error}); try another --port or --host")
    click.echo(f"Play at http://{name}:{listener.getsockname()[1]}/ (Ctrl+C stops)")
    with contextlib.suppress(KeyboardInterrupt):
        waitress.serve(
            app,
            sockets=[listener],
            threads=8,
            # A browser opens up to six connections, and on Windows `select` takes 512 sockets.
            connection_limit=500,
            # Close idle connections soon, so that those past the limit do not wait long.
            channel_timeout=10,
            cleanup_interval=2,
            clear_untrusted_proxy_headers=False,  # the app decides which ones to trust
        )
