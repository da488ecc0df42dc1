"""The `craps` command. Each module here holds the subcommand that it is named after."""

import io
import sys
from importlib import import_module
from pkgutil import iter_modules

import click


class Commands(click.Group):
    """Imports a command only to run it, so that `craps verify` loads no web framework."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in iter_modules(__path__) if module.name[0] != "_"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in self.list_commands(ctx) else None


def _command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
    return command


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="craps", message="craps %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Play craps against the computer. With no command, serves the game."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for what its encoding lacks
    if context.invoked_subcommand is None:
        context.invoke(_command("serve"))
