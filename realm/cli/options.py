"""From flags to a game's options. A tavern game's flags are the fields of its options class."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

import click

from realm.cli.common import known, load_content
from realm.core.errors import RealmError
from realm.core.games import DUELS, TAVERN_GAMES, game_class

if TYPE_CHECKING:
    from realm.adventure.options import AdventureOptions
    from realm.model.content import Content

_DECKS = ("deck", "opponent_deck")


class WithGameFlags(click.Command):
    """It imports only the games that it takes to understand the command line."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = {arg.partition("=")[0] for arg in args if arg.startswith("-")}
        for games in ([game for game in TAVERN_GAMES if game in args], TAVERN_GAMES):
            if typed - {flag for param in self.params for flag in param.opts}:
                taken = {param.name for param in self.params}
                self.params += [flag for flag in _game_flags(games) if flag.name not in taken]
        return super().parse_args(ctx, args)


def _fields(game: str) -> dict[str, Any]:
    from attrs import fields

    return {f.name: f.type for f in fields(game_class(game).options_class) if f.name != "decks"}


def _game_flags(games: Iterable[str]) -> Iterator[click.Option]:
    owned = {game: _fields(game) for game in games}
    for name, annotated in {k: v for own in owned.values() for k, v in own.items()}.items():
        shape, *_, text = get_args(annotated)
        kind = next(iter(get_args(shape)), shape)
        if get_origin(shape) is Literal:
            kind = click.Choice(get_args(shape), case_sensitive=False)
        manner: dict[str, Any] = {"is_flag": True} if kind is bool else {"type": kind}
        owners = ", ".join(game for game, own in owned.items() if name in own)
        yield click.Option([_flag(name)], default=None, help=f"{owners}: {text}", **manner)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def only_for(games: Sequence[str], flag: str) -> click.UsageError:
    return click.UsageError(f"{_flag(flag)} is for {', '.join(games)}.")


def given(flags: dict[str, Any]) -> dict[str, Any]:
    return {flag: value for flag, value in flags.items() if value not in (None, ())}


def refuse_others(game: str, flags: Iterable[str]) -> None:
    """Raises if a flag belongs to other tavern games."""
    own = [*(_fields(game) if game in TAVERN_GAMES else ()), *(_DECKS if game in DUELS else ())]
    for flag in flags:
        if flag not in own:
            owners = [each for each in TAVERN_GAMES if flag in _fields(each)]
            raise only_for(owners or list(DUELS), flag)


def tavern_content(packs: Sequence[str] = (), game: str = "") -> "Content":
    """The packs alone, unless they lack a ready deck for the duel and so need `tavern` first."""
    if packs:
        content = load_content(packs)
        if game not in DUELS or content.table(DUELS[game].decks):
            return content
    return load_content(("tavern", *packs))


def tavern_options(game: str, content: "Content", flags: dict[str, Any]) -> Any:
    from realm.present.menus.tavern import game_options
    from realm.terminal.deck_files import DECK_FILES

    with _known_decks():
        return game_options(game, content, flags, DECK_FILES)


def adventure_options(
    content: "Content",
    heroes: Sequence[str] = (),
    campaign: str | None = None,
    difficulty: str | None = None,
    goals: str | None = None,
    decks: Sequence[str] = (),
    names: Sequence[str] = (),
    backgrounds: Sequence[str] = (),
) -> "AdventureOptions":
    from realm.adventure.options import AdventureOptions

    for kind in ("hero", "region"):
        if not content.table(kind):
            raise RealmError(f"These packs have no {kind}. Add --pack base, or a pack with one.")
    party = tuple(known("hero", hero, content.hero) for hero in heroes)
    chosen: dict[str, Any] = {
        kind: known(kind, typed, content.table(kind))
        for kind, typed in given({"campaign": campaign, "difficulty": difficulty}).items()
    }
    if goals is not None:
        from realm.present.menus.goals import read_goals

        played = content.campaign[chosen.get("campaign", content.settings.adventure.campaign)]
        try:
            chosen["goals"] = read_goals(goals, played)
        except RealmError as error:
            raise click.UsageError(f"--goals: {error}") from None
    if decks:
        from realm.present.menus.decks import dealt, gear_deck
        from realm.terminal.deck_files import DECK_FILES

        with _known_decks():
            named = tuple(gear_deck(content, deck, DECK_FILES) for deck in decks)
        chosen["decks"] = dealt(named, party) if party else named
    pasts = tuple(known("background", key, content.background) for key in backgrounds)
    return AdventureOptions(heroes=party, names=tuple(names), backgrounds=pasts, **chosen)


@contextmanager
def _known_decks() -> Iterator[None]:
    from realm.present.menus.decks import UnknownDeck

    try:
        yield
    except UnknownDeck as error:
        raise click.UsageError(str(error)) from None
