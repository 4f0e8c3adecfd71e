"""Odds, as the sections of a report."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from realm.authoring.report.parts import Bar, Names, Part, ReportTable, Row, Section, percent
from realm.combat.forecast import Forecast
from realm.model.content import Content
from realm.prose.words import count, name_of
from realm.sim.deals import DealOdds, Stack
from realm.sim.odds import Clearing

# A longer fraction would not fit a line, and would tell the eye nothing.
LONGEST_FRACTION = 25


def deal_sections(
    content: Content, clearing: Clearing, fitting: Mapping[str, Stack], odds: DealOdds
) -> Iterator[Section]:
    terrain = name_of(content, "terrain", clearing.terrain)
    title = f"{terrain} at danger {clearing.danger}, by {'night' if clearing.night else 'day'}"
    if not fitting:
        yield Section(title, ["No card fits, so the clearing is always empty."])
        return
    cards, kept = sum(stack.copies for stack in fitting.values()), odds.count
    summary = [
        f"The deck has {count(cards, 'card')} to fit it. "
        f"It is empty {percent(float(kept.get(0, 0)))} of the time.",
        f"Mean cards kept: {_mean(kept):.2f}. Mean total danger: {_mean(odds.total):.2f}.",
    ]
    if not _short([*odds.total.values(), *kept.values(), *odds.cards.values()]):
        summary.append("Long fractions are left out here; --json gives them all.")
    yield Section(title, summary)
    yield Section("Total danger of the kept cards", [_histogram("total", odds.total)])
    yield Section("Number of kept cards", [_histogram("cards", kept)])
    exact = _short(odds.cards.values())
    rows = [
        Row(name_of(content, "encounter", card), [*map(str, fitting[card]), *_cells(chance, exact)])
        for card, chance in sorted(odds.cards.items(), key=lambda pair: -pair[1])
        if chance
    ]
    parts: list[Part] = (
        [ReportTable(["", "danger", "copies", *_heads(exact)], rows)] if rows else []
    )
    if never := [name_of(content, "encounter", c) for c in fitting if not odds.cards[c]]:
        parts.append(Names("Too dangerous ever to be kept here", never))
    yield Section("The chance of meeting each card", parts)


def _mean(chances: Mapping[int, Fraction]) -> float:
    return float(sum(value * chance for value, chance in chances.items()))


def _short(chances: Iterable[Fraction]) -> bool:
    return all(len(str(chance)) <= LONGEST_FRACTION for chance in chances)


def _heads(exact: bool) -> list[str]:
    return ["chance", "exactly"][: 1 + exact]


def _cells(chance: Fraction, exact: bool) -> list[str]:
    return [percent(float(chance)), str(chance)][: 1 + exact]


def _histogram(heading: str, chances: Mapping[int, Fraction]) -> ReportTable:
    exact = _short(chances.values())
    rows = [
        Row(str(value), _cells(chance, exact), Bar(float(chance)))
        for value, chance in chances.items()
    ]
    return ReportTable([heading, *_heads(exact)], rows, float(max(chances.values())))


def fight_sections(
    content: Content, title: str, best: Forecast, flight: Forecast | None
) -> Iterator[Section]:
    yield Section(title, list(_outlook(content, best)))
    if flight:
        yield Section("Fleeing at once", list(_outlook(content, flight)))


def _outlook(content: Content, outlook: Forecast) -> Iterator[Part]:
    if not outlook.exact:
        yield "This is an estimate: the fight is too large to solve exactly."
    chances = {
        "Won": outlook.won,
        "Escaped": outlook.fled,
        "Standoff": outlook.standoff,
        "Lost": outlook.lost,
        **{f"Death of {who}": chance for who, chance in outlook.deaths.items()},
    }
    exact = outlook.exact and _short(chances.values())
    rows = [
        Row(label, _cells(chance, exact), Bar(float(chance)))
        for label, chance in chances.items()
        if chance
    ]
    if rows:
        yield ReportTable(["", *_heads(exact)], rows)
    else:
        yield f"Still undecided after {outlook.rounds} rounds."
    wounds = f"Wounds to heroes: {_expected(outlook.hero_wounds)}"
    if outlook.worst_hero_wounds != outlook.hero_wounds:
        wounds += f", and {outlook.worst_hero_wounds} at worst"
    allies = f" To hirelings: {_expected(outlook.ally_wounds)}." if outlook.ally_wounds else ""
    yield f"{wounds}.{allies}"
    if not outlook.fled:
        yield f"Rounds: {_expected(outlook.rounds)}."
    for card, spent in outlook.tricks.items():
        yield f"Uses of {name_of(content, 'ware', card)}: {_expected(spent)}."
    if outlook.move:
        yield f"First move: {outlook.move}"


def _expected(value: Fraction) -> str:
    return str(value) if value.denominator == 1 else f"{float(value):.2f} on average"
