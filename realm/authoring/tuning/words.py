"""A tuning in plain words, and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from realm.authoring.tuning.knobs import Address, Change, Changes
from realm.authoring.tuning.samples import Sample
from realm.authoring.tuning.search import Finding
from realm.model.content import Content
from realm.prose.words import capital, count, series
from realm.sim.intervals import rate

_LOSSES = {
    "death": "a hero died",
    "time": "time ran out",
    "story": "the story ended badly",
    "unfinished": "the bot never finished",
}


def rate_text(samples: Sequence[Sample]) -> str:
    won = rate(sample.won for sample in samples)
    span = f"{100 * won['low']:.0f} to {won['high']:.0%}"
    return f"{won['rate']:.0%} of {count(len(samples), 'game')} (95% interval: {span})"


def change_text(change: Change) -> str:
    knob = change.knob
    olds, news = (series(map(str, each)) for each in (knob.olds, change.edits().values()))
    if len(knob.olds) > 3:
        return f"{knob.name} by about {abs(change.step) / max(knob.olds):.0%}"
    return f"{knob.name} from {olds} to {news}"


def changes_text(changes: Changes) -> str:
    return series(map(change_text, changes)) if changes else "the packs as they are"


def notes(changes: Changes) -> list[str]:
    """What each change is, and why. The evidence for one is from games with those before it."""
    told = []
    for number, change in enumerate(changes):
        verb = "Raise" if change.step > 0 else "Lower"
        what = change_text(change)
        why = change.knob.why
        if number:
            why = f"No step of the change before lands on the target, so this one adjusts it. {why}"
        told.append(f"{verb} {what}. {why}")
    return told


def _losses(samples: Sequence[Sample]) -> str:
    counts = {how: sum(s.cause == cause for s in samples) for cause, how in _LOSSES.items()}
    told = [f"{how} in {games}" for how, games in counts.items() if games]
    return f" {capital(series(told))}." if told else ""


def verdict_text(finding: Finding, bot: str, wins: int) -> str:
    who = f"the {bot} bot"
    tried = f"{count(finding.versions, 'version')} in {count(finding.games, 'game')}"
    return {
        "tuned": f"Tuned: {who} wins about {wins}% with {count(len(finding.changes), 'change')}.",
        "already": f"Nothing needs changing: {who} already wins about {wins}%.",
        "near": f"Near, but not confirmed: after {tried}, this is the closest that {who} came "
        f"to {wins}%.",
        "unreachable": f"{wins}% is out of reach for {who}. After {tried}, no change was found "
        "that brings it nearer.",
        "spent": f"{wins}% is out of reach for {who} within the search's budget. It tried {tried}, "
        "and fresh seeds confirmed none.",
        "endless": f"{wins}% is out of reach for {who}, which finished none of "
        f"{count(finding.games, 'game')}: each was cut off at the move limit. "
        "Try another --bot, or give the campaign a goal and a day limit.",
    }[finding.verdict]


def unwinnable_text(content: Content, campaign: str, wins: int) -> str:
    others = [f"--campaign {key}" for key, each in content.campaign.items() if each.chapters]
    fix = f"Try {series(others, 'or')}." if others else "Add a campaign with a chapter and a goal."
    return (
        f"{wins}% is out of reach: the campaign `{campaign}` has no goal and no ending wins it, so "
        f"every bot wins 0% whatever the numbers are. {fix}"
    )


def rates(finding: Finding) -> Iterator[str]:
    if finding.is_reached and not finding.changes:
        yield f"On fresh seeds it won {rate_text(finding.after)}.{_losses(finding.after)}"
        return
    yield f"Before: it won {rate_text(finding.before)}.{_losses(finding.before)}"
    if finding.changes and finding.after:
        label = "After" if finding.is_reached else "The nearest"
        won = rate_text(finding.after)
        yield f"{label}: on seeds that were not searched, it won {won}.{_losses(finding.after)}"
    elif finding.changes:
        yield "The nearest was not measured on fresh seeds, as its games are so often cut off."
    elif finding.verdict != "endless":
        yield "No change came nearer than that."
    if finding.verdict in ("unreachable", "spent") and (finding.all_or_nothing or finding.jump):
        yield from _why_not(finding)


def _why_not(finding: Finding) -> Iterator[str]:
    if finding.all_or_nothing:
        yield "Each version was always won or always lost, so luck decides nothing for this bot."
    if jump := finding.jump:
        yield (
            f"The rate moves in jumps. In changing {changes_text(jump.changes)}, the last step "
            f"alone takes it from {jump.short:.0%} to {jump.past:.0%}."
        )
    yield "Try another --bot, or put a choice with a `chance` on the way to winning."


def _field(address: Address) -> str:
    return ".".join(str(part).rstrip("_") for part in address)


def figures(finding: Finding) -> dict[str, Any]:
    changes = [
        {
            "text": note,
            "fields": [
                {"field": _field(at), "from": old, "to": new}
                for old, (at, new) in zip(change.knob.olds, change.edits().items(), strict=True)
            ],
        }
        for change, note in zip(finding.changes, notes(finding.changes), strict=True)
    ]
    return {
        "before": rate(sample.won for sample in finding.before),
        "after": rate(sample.won for sample in finding.after),
        "changes": changes,
        "games": finding.games,
    }
