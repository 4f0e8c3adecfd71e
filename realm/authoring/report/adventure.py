"""The sections that only an adventure's report has."""

from collections.abc import Iterator
from itertools import accumulate

from realm.authoring.report.parts import (
    Bar,
    Names,
    Part,
    ReportTable,
    Row,
    Section,
    Survival,
    percent,
)
from realm.model.content import Content
from realm.prose.words import count, name_of
from realm.sim.intervals import Figures

ENDINGS = {
    "goals": "Won",
    "death": "Killed",
    "time": "Out of time",
    "unfinished": "Cut off",
    "story": "Lost in the story",
}
MOST_ROWS = 10


def adventure_sections(content: Content, figures: Figures) -> Iterator[Section]:
    fates = {
        label: list(accumulate(day[cause] for day in figures["days"]))
        for cause, label in ENDINGS.items()
        if cause != "story" or content.ending
    }
    yield Section("Survival by day", [Survival(figures["games"], fates)], page_only=True)
    yield Section("How games ended", [_endings(figures), *_growth(figures)])
    yield Section("The shape of a game", list(_shape(content, figures["shape"])))
    if content.scene or content.ending:
        yield Section("The story", list(_story(figures)))
    deadliest = _deadliest(content, figures) if figures["deadliest"] else "No hero was killed."
    yield Section("Deadliest cards", [deadliest])
    yield Section("Cards met", list(_cards(content, figures)))
    yield Section("Unused items", list(_unused(content, figures)))
    if (idle := _idle(content, figures)).rows:
        note = "Items by the games in which they were held but never equipped or used up."
        yield Section("Left in the bag", [note, idle], page_only=True)


def _endings(figures: Figures) -> ReportTable:
    rows = [
        Row(
            ENDINGS[cause],
            [str(ending[key]) for key in ("games", "day", "level", "score")],
            Bar(ending["games"]),
        )
        for cause, ending in figures["endings"].items()
        if ending["games"]
    ]
    return ReportTable(["", "games", "median day", "level", "score"], rows, figures["games"])


def _shape(content: Content, shape: Figures) -> Iterator[str]:
    yield f"In the median game, {count(shape['fights'], 'fight')} asked the player anything."
    if shape["monster_share"] is not None:
        yield f"Monsters were {percent(shape['monster_share'])} of the cards dealt in it."
    if content.scene:
        told = f"It had {count(shape['scenes'], 'different scene')}"
        if shape["shared_scenes"] is not None:
            told += f", and shared {percent(shape['shared_scenes'])} of them with the game before"
        yield f"{told}."
    yield f"It ended with {shape['gold']} gold unspent."
    yield f"A gear deck ran dry before the last third in {percent(shape['dry_decks'])} of games."


def _story(figures: Figures) -> Iterator[Part]:
    """By id, which is what an author looks for in a pack."""
    seen, never = figures["seen"], figures["never_seen"]
    parts = [part for part in seen if seen[part]]
    rows = []
    for part in parts:
        found, total = len(seen[part]) - len(never[part]), len(seen[part])
        rows.append(Row(part.title(), [str(total), str(found)], Bar(found / total)))
    yield ReportTable(["", "written", "seen"], rows)
    for part in parts:
        caption = f"{part.title()} never seen"
        yield Names(f"{caption} ({len(never[part])})" if never[part] else caption, never[part])


def _growth(figures: Figures) -> Iterator[str]:
    high, wins = figures["high_stat"], figures["won"]
    for key, manner in (
        ("own", "Without bonuses"),
        ("with_bonuses", "With gear and other bonuses"),
    ):
        if (found := high[key])["reached"]:
            told = f"{manner}, a stat reached {high['stat']} in {found['reached']} of {wins} wins"
            told += f", in {found['early']} before the last third"
            if found["median"] is not None:
                told += f"; in the median win, {found['median']:.0%} of the way through"
            yield f"{told}."


def _deadliest(content: Content, figures: Figures) -> ReportTable:
    rows = [
        Row(
            name_of(content, "monster", foe["card"]),
            [str(content.monster[foe["card"]].danger), str(foe["fights"]), str(foe["kills"])],
            Bar(foe["kills"]),
        )
        for foe in figures["deadliest"][:MOST_ROWS]
    ]
    return ReportTable(
        ["", "danger", "fights", "heroes killed"], rows, figures["deadliest"][0]["kills"]
    )


def _cards(content: Content, figures: Figures) -> Iterator[Part]:
    if total := sum(figures["dealt"].values()):
        rows = [
            Row(f"{kind.title()}s", [str(dealt), percent(dealt / total)], Bar(dealt))
            for kind, dealt in figures["dealt"].items()
        ]
        yield ReportTable(["", "dealt", "share"], rows, total)
        yield f"{percent(figures['not_monsters'])} of the cards dealt were not monsters."
    unmet = figures["never_met"]
    yield _names(content, "Encounter cards never met", "encounter", unmet)
    if undealt := [card for card in figures["never_dealt"] if card not in unmet]:
        yield _names(content, "Met, but never dealt from the deck", "encounter", undealt)


def _unused(content: Content, figures: Figures) -> Iterator[Part]:
    unused, items = figures["unused_items"], figures["items"]
    unseen, idle = ([i for i in unused if bool(items[i]["held"]) == held] for held in (False, True))
    if items:
        shares = {
            "Used": len(items) - len(unused),
            "Only held": len(idle),
            "Never held": len(unseen),
        }
        rows = [Row(label, [str(number)], Bar(number)) for label, number in shares.items()]
        yield ReportTable(["", "items"], rows, len(items))
    yield _names(content, "Held, but never equipped or used up", "item", idle)
    yield _names(content, "Never held", "item", unseen)


def _idle(content: Content, figures: Figures) -> ReportTable:
    items = figures["items"]
    idle = {item: games["held"] - games["used"] for item, games in items.items()}
    rows = [
        Row(
            name_of(content, "item", item),
            [str(items[item]["held"]), str(idle[item])],
            Bar(idle[item]),
        )
        for item in sorted(idle, key=lambda item: -idle[item])[:MOST_ROWS]
        if idle[item]
    ]
    return ReportTable(["", "games held", "unused in"], rows, max(idle.values(), default=1))


def _names(content: Content, caption: str, kind: str, keys: list[str]) -> Names:
    caption += f" ({len(keys)})" if keys else ""
    return Names(caption, sorted(name_of(content, kind, key) for key in keys))
