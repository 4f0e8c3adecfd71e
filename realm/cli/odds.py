"""`realm odds`: exact chances, without playing."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from realm.cli.common import (
    echo,
    echo_json,
    known,
    load_content,
    output_options,
    pack_option,
    refusal_as_usage,
    seed_option,
)
from realm.cli.fight import sides, sides_options


@click.group("odds", invoke_without_command=True)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Work out the odds of a deal or a fight."""
    if ctx.invoked_subcommand is None:
        ctx.fail("Say which: realm odds deal, or realm odds fight.")


@command.command("deal")
@click.option("--terrain", required=True, metavar="ID", help="The clearing's terrain.")
@click.option("--danger", required=True, type=click.IntRange(0), metavar="N", help="Its danger.")
@click.option("--night", is_flag=True, help="Deal by night.")
@click.option(
    "--ring",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="For cards that ask: how many regions out from Town. Left out: 1.",
)
@click.option("--hero", metavar="ID", help="For cards that ask: who is there. Left out: the first.")
@pack_option
@output_options
def deal(
    terrain: str, hero: str | None, packs: Sequence[str], as_json: bool, plain: bool, **place: Any
) -> None:
    """Exact odds for a freshly shuffled deck, on the first day."""
    from attrs import asdict

    from realm.authoring.report.odds import deal_sections
    from realm.authoring.report.text import as_text
    from realm.sim.deals import deal_odds
    from realm.sim.odds import Clearing, fitting_cards

    content = load_content(packs)
    clearing = Clearing(known("terrain", terrain, content.terrain), **place)
    hero = None if hero is None else known("hero", hero, content.hero)
    fitting = fitting_cards(content, clearing, hero)
    odds = deal_odds(fitting, clearing.danger)
    if as_json:
        echo_json(_exactly({**clearing._asdict(), **asdict(odds)}))
    else:
        echo(as_text(deal_sections(content, clearing, fitting, odds), plain))


@command.command("fight")
@sides_options
@seed_option
@pack_option
@output_options
def fight(seed: int | None, packs: Sequence[str], as_json: bool, plain: bool, **named: Any) -> None:
    """The outcome of best play, and the price of fleeing.

    The odds cover every roll, so --seed changes nothing.
    """
    from attrs import asdict, filters

    from realm.authoring.report.odds import fight_sections
    from realm.authoring.report.text import as_text
    from realm.prose.words import names
    from realm.sim.odds import fight_odds

    content = load_content(packs)
    options = sides(content, **named)
    with refusal_as_usage("fight", content):
        best, flight = fight_odds(content, options)
    if as_json:
        # Only a quest brings an escort.
        told = partial(asdict, filter=filters.exclude("escort_wounds"))
        echo_json(_exactly({**told(best), "flight": flight and told(flight)}))
        return
    party = names(content, "hero", options.heroes)
    if options.allies:
        party += f", with {names(content, 'ally', options.allies)},"
    title = f"{party} against {names(content, 'monster', options.foes)}"
    echo(as_text(fight_sections(content, title, best, flight), plain))


def _exactly(data: Any) -> Any:
    """JSON data in which a fraction is text, such as `3/20`."""
    from fractions import Fraction

    if isinstance(data, dict):
        return {str(key): _exactly(value) for key, value in data.items()}
    return str(data) if isinstance(data, Fraction) else data
