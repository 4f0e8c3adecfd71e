"""`realm fame`: the best finished adventures."""

import click

from realm.cli.common import echo_json, idle_pack_option, output_options


@click.command("fame")
@click.option("--count", type=click.IntRange(1), default=10, help="How many to show.")
@idle_pack_option
@output_options
def command(count: int, as_json: bool, plain: bool) -> None:
    """Show the hall of fame."""
    from realm.present.menus.fame import hall_of_fame
    from realm.storage.saves.fame import best
    from realm.terminal.run import open_console

    if as_json:
        results = [result._asdict() for result in best(count)]
        for result in results:
            del result["id"]
        echo_json({"results": results})
        return
    console = open_console(plain)
    console.say([("title", "Hall of fame")])
    console.show([hall_of_fame(best(count))])
    console.flush()
