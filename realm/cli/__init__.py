"""The command line. Subcommand NAME is `realm.cli.NAME.command`, imported when it is used."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import click

from realm.core.errors import RealmError
from realm.present.bugs import apology
from realm.present.input.nearest import unknown
from realm.terminal import garbage, streams


class _LazyGroup(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        streams.settle_pipes()
        # On Windows click would take `$`, `%`, `~` and `[ ]` in a name for a shell's patterns.
        kwargs["windows_expand_args"] = False
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        from pkgutil import iter_modules

        return [found.name for found in iter_modules(__path__) if self.get_command(ctx, found.name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = f"{__name__}.{cmd_name}"
        if not (cmd_name.isascii() and cmd_name.isalpha() and find_spec(module)):
            return None
        return getattr(import_module(module), "command", None)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and self.get_command(ctx, args[0]) is None:
            ctx.fail(unknown("command", args[0], self.list_commands(ctx)))
        return args[0], self.get_command(ctx, args[0]), args[1:]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _reported():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        garbage.put_off()
        with _reported():
            return super().invoke(ctx)


@contextmanager
def _reported() -> Iterator[None]:
    """Turn any failure into a message and an exit status."""
    try:
        yield
    except click.ClickException as error:
        safe = "\n".join(map(streams.harmless, error.format_message().split("\n")))
        if isinstance(error, click.UsageError):
            raise click.UsageError(safe + _hint(error), error.ctx) from None
        raise click.ClickException(safe) from None
    except (click.exceptions.Exit, click.Abort):
        raise
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        streams.abandon_output()
        if not streams.is_closed_pipe(error):
            streams.write(_explain(error), err=True)
        sys.exit(1)


def _hint(error: click.UsageError) -> str:
    if not (error.ctx and error.message.startswith("Got unexpected extra argument")):
        return ""
    takes_packs = any(param.name == "packs" for param in error.ctx.command.params)
    return "." + " A pack is named with --pack." * takes_packs + " Quote a name that has a space."


def _explain(error: Exception) -> str:
    if isinstance(error, RealmError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.filename or 'A read or a write failed'}: {error.strerror or error}."
    return apology(error)


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--plain", is_flag=True, help="Show the menu and its games as prose only.")
@click.version_option(package_name="realm-adventure")
@click.pass_context
def main(ctx: click.Context, plain: bool) -> None:
    """Realm: a solo adventure on a map that is dealt as you walk it, and four tavern card games.

    With no command, it opens the menu.
    """
    if ctx.invoked_subcommand is None:
        from realm.cli.menu import open_menu

        open_menu(plain)
    elif plain:
        ctx.fail(f"Put --plain after the command: realm {ctx.invoked_subcommand} --plain")
