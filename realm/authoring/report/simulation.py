"""What a simulation found, as the sections of a report."""

from collections.abc import Iterator

from realm.authoring.report.parts import Bar, Part, ReportTable, Row, Section, percent
from realm.model.content import Content
from realm.prose.words import GAME_NAMES, count, name_of
from realm.sim.intervals import Figures
from realm.sim.plan import BROUGHT
from realm.sim.results import Results
from realm.tavern.variants import under


def sections(results: Results, figures: Figures) -> Iterator[Section]:
    """`figures` may hold another version's under `against`, with the `difference`."""
    content = results.content
    yield Section(_title(results, figures), list(_summary(content, figures)))
    if "against" in figures:
        yield _comparison(content, figures)
    if "heroes" in figures:
        from realm.authoring.report.adventure import adventure_sections

        yield Section("Heroes compared", [_heroes(content, figures)])
        yield from adventure_sections(content, figures)
    if "decks" in figures:
        yield Section("Decks compared", [_rates(content, figures, "decks")])
        yield Section("Deck against deck", [_matchups(content, figures)], page_only=True)


def speed(results: Results) -> str:
    """Kept out of the sections, so that a report is the same on every run."""
    decisions, seconds = sum(record.decisions for record in results.records), results.seconds
    return (
        f"{decisions:,} decisions in {seconds:.1f} s, {decisions / seconds:,.0f} a second. "
        f"A game takes one worker {results.worked / len(results.records):.2g} s."
    )


def _title(results: Results, figures: Figures) -> str:
    content, game, options = results.content, figures["game"], results.plan.options
    if game == "adventure":
        campaign, difficulty = (name_of(content, k, figures[k]) for k in ("campaign", "difficulty"))
        if others := figures["other_campaigns"]:
            campaign += f" and {count(len(others), 'other campaign')}"
        return f"{campaign} ({difficulty}), played by {figures['bot']}"
    name = GAME_NAMES[game] + " (house rules)" * (options.variant == "house")
    if game == "gambit":
        limit = options.limit or under(content, options.variant).settings.gambit.limit
        return f"{name} at limit {limit}, played by {figures['bot']}"
    players = f" for {options.players}" if game == "atlantis" else ""
    return f"{name}{players}: {figures['bot']} against {figures['opponent']}"


def _span(rate: Figures) -> str:
    return f"{percent(rate['low'])} to {percent(rate['high'])}"


def _told(rate: Figures, noun: str = "game") -> str:
    games = count(rate["games"], noun)
    return f"{rate['won']} of {games}: {percent(rate['rate'])} (95% interval {_span(rate)})"


def _endless(content: Content, figures: Figures) -> bool:
    """One with no chapters can still be won, by an ending."""
    if "campaign" not in figures or figures["won"]:
        return False
    return not content.campaign[figures["campaign"]].chapters


def _summary(content: Content, figures: Figures) -> Iterator[str]:
    if _endless(content, figures):
        games = count(figures["games"], "game")
        yield f"Played {games}. This campaign has no goal, so judge them by days and scores."
    else:
        yield f"Won {_told(figures['win_rate'])}."
    yield f"Lost {figures['lost']}, drawn {figures['drawn']}, unfinished {figures['unfinished']}."
    if figures["unfinished"]:
        yield "An unfinished game was cut off at the move limit; --move-limit raises it."
    if "first_player" in figures and figures["first_player"]["games"]:
        yield f"The first player won {_told(figures['first_player'], 'decided game')}."
    yield f"Seed {figures['seed']}; packs {', '.join(figures['packs'])}."


def _name(content: Content, figures: Figures, side: str) -> str:
    if figures["game"] == "adventure":
        return " and ".join(name_of(content, "hero", hero) for hero in side.split("+"))
    return side if side == BROUGHT else name_of(content, f"{figures['game']}_deck", side)


def _rates(content: Content, figures: Figures, key: str) -> ReportTable:
    rows = [
        Row(
            _name(content, figures, side),
            [str(rate["games"]), percent(rate["rate"]), _span(rate)],
            Bar(rate["rate"], (rate["low"], rate["high"])),
        )
        for side, rate in figures[key].items()
    ]
    return ReportTable(["", "games", "won", "95% interval"], rows)


def _heroes(content: Content, figures: Figures) -> ReportTable:
    if not _endless(content, figures):
        table = _rates(content, figures, "heroes")
        if len(table.rows) < 2:
            return table
        gaps = (_points(hero["from_mean"]) for hero in figures["heroes"].values())
        rows = [r._replace(cells=[*r.cells, gap]) for r, gap in zip(table.rows, gaps, strict=True)]
        return ReportTable([*table.headings, "from the mean"], rows)
    rows = [
        Row(
            _name(content, figures, side),
            [str(each[key]) for key in ("games", "day", "level", "score")],
            Bar(max(0, each["score"])),
        )
        for side, each in figures["heroes"].items()
    ]
    most = max(1, *(each["score"] for each in figures["heroes"].values()))
    return ReportTable(["", "games", "median day", "level", "score"], rows, most)


def _matchups(content: Content, figures: Figures) -> ReportTable:
    matchups = figures["matchups"]
    met = dict.fromkeys([*matchups, *(other for row in matchups.values() for other in row)])
    others = [other for other in met if any(other in row for row in matchups.values())]
    rows = [
        Row(
            _name(content, figures, deck),
            [f"{percent(row[o]['rate'])} of {row[o]['games']}" if o in row else "" for o in others],
        )
        for deck, row in matchups.items()
    ]
    return ReportTable(["won against", *(_name(content, figures, other) for other in others)], rows)


def _points(share: float) -> str:
    return f"{100 * share:+.1f}"


def _scores(change: Figures) -> str:
    told = f"Difference in the mean score: {change['difference']:+.1f}"
    if change["low"] is None:
        return f"{told}."
    return f"{told} (paired 95% interval {change['low']:+.1f} to {change['high']:+.1f})."


def _comparison(content: Content, figures: Figures) -> Section:
    other, change = figures["against"], figures["difference"]
    title = f"On the same seeds, against {', '.join(other['packs'])}"
    scores = [_scores(change["score"])] if "score" in change else []
    if _endless(content, figures) and not other["won"]:
        return Section(title, scores)
    if change["low"] > 0 or change["high"] < 0:
        verdict = (
            f"The bot wins {'more' if change['low'] > 0 else 'less'} often than it does there."
        )
    else:
        verdict = "These games do not tell the two win rates apart."
    parts: list[Part] = [
        f"With those packs it won {_told(other['win_rate'])}.",
        f"Difference: {_points(change['difference'])} points (paired 95% interval "
        f"{_points(change['low'])} to {_points(change['high'])}). Won only here: "
        f"{change['gained']}; only there: {change['lost']}.",
        verdict,
        *scores,
    ]
    rows = [
        Row(
            _name(content, figures, side),
            [_points(each["difference"]), f"{_points(each['low'])} to {_points(each['high'])}"],
            Bar(each["difference"], (each["low"], each["high"])),
        )
        for side, each in (change.get("heroes") or change.get("decks") or {}).items()
    ]
    if len(rows) > 1:
        parts.append(ReportTable(["", "difference", "95% interval"], rows, least=-1))
    return Section(title, parts)
