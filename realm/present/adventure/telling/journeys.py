"""Moving, dealing and meeting."""

from realm.adventure import events as e
from realm.present.adventure.telling.context import Tellers, TellingContext
from realm.present.adventure.voice import joined, styled
from realm.prose.rules import rules_text
from realm.prose.words import count, series
from realm.terminal.text import Line, Span

TELLERS = Tellers()
_MOST_NAMED = 6

_WAYS = {
    "walk": "walk to",
    "explore": "push on to",
    "flee": "run headlong to",
    "sneak": "steal into",
    "home": "are swept away to",
}
_STAYS = {
    "rest": "rest.",
    "hunt": "cast about for tracks.",
    "search": "search the ground.",
    "creep": "creep along the path.",
    "wait": "lose a turn.",
}
_FOES = {
    "met": "{foes}, lying in wait!",
    "spared": "At peace with you, and standing aside: {foes}.",
    "avoided": "You slip past {foes}, unseen.",
    "left": "Left at {place}, licking wounds: {foes}.",
}


@TELLERS.of(e.Moved)
def _moved(tale: TellingContext, event: e.Moved) -> list[Line]:
    voice, game, place = tale.voice, tale.game, event.clearing
    deed = voice.does(event.hero, f"{_WAYS[event.way]} {voice.place(game, place)}.")
    terrain = game.terrain(place)
    if not terrain:
        return [deed]
    lines: list[Line] = [[("", deed), *tale.prose("region", game.state.world.tile_of(place).card)]]
    land = voice.content.terrain[terrain]
    if land.rules and tale.first("terrain", terrain):
        rules = " ".join(rules_text(voice.content, land.rules))
        lines.append([(land.colour, f"{land.name}. "), ("", rules)])
    return lines


@TELLERS.of(e.Stayed)
def _stayed(tale: TellingContext, event: e.Stayed) -> list[Line]:
    return [tale.voice.does(event.hero, _STAYS[event.to])]


@TELLERS.of(e.RegionLaid)
def _laid(tale: TellingContext, event: e.RegionLaid) -> list[Line]:
    region = tale.voice.content.region[event.card]
    land = tale.voice.content.terrain[region.terrain]
    opening = "The way opens on " if event.explored else "New on your map: "
    return [[("", opening), (land.colour, region.name), ("", f" ({land.name.lower()}).")]]


@TELLERS.of(e.Shortcut)
def _shortcut(tale: TellingContext, event: e.Shortcut) -> list[Line]:
    lowered = event.lowered
    where = series(lowered) if len(lowered) <= _MOST_NAMED else count(len(lowered), "clearing")
    return [[("good", "A shorter way home! "), ("", f"Danger falls at {where}.")]]


@TELLERS.of(e.SecretFound)
def _secret(tale: TellingContext, event: e.SecretFound) -> list[Line]:
    found = f"a hidden path to {event.path}" if event.path else "a cache"
    return [styled("good", tale.voice.does(event.hero, f"find {found}!"))]


@TELLERS.of(e.Prowled)
def _prowled(tale: TellingContext, event: e.Prowled) -> list[Line]:
    where = f"from {event.origin} to" if event.origin else "now at"
    foes = ("foe", tale.voice.foes(event.foes))
    return [[("", "On the prowl: "), foes, ("", f", {where} {event.clearing}.")]]


@TELLERS.of(e.Deal)
def _deal(tale: TellingContext, event: e.Deal) -> list[Line]:
    voice = tale.voice

    def card(shown: e.Reveal) -> Span:
        hostile = shown.card in voice.content.monster or shown.card in voice.content.trap
        style = "dim" if shown.fate == "excess" else "foe" if hostile else "good"
        return style, f"{voice.name('encounter', shown.card)} ({shown.danger})"

    kept = [shown for shown in event.revealed if shown.fate == "kept"]
    total = sum(shown.danger for shown in kept)
    where = "" if voice.solo else f" at {event.clearing}"
    line = [("title", f"Danger {event.danger}{where} deals "), *joined([card(c) for c in kept])]
    line.append(("", ". " if kept else "nothing. "))
    for shown in event.revealed:
        if shown.fate == "excess":
            over = f"would make {total + shown.danger}, too much" if kept else "would be too much"
            line += [card(shown), ("dim", f" {over}. ")]
    if unfit := sum(shown.fate == "unfit" for shown in event.revealed):
        line.append(("dim", f"{unfit} did not fit."))
    return [line]


@TELLERS.of(e.Quiet)
def _quiet(tale: TellingContext, event: e.Quiet) -> list[Line]:
    return [styled("dim", f"All is quiet at {event.clearing}.")]


@TELLERS.of(e.Foes)
def _foes(tale: TellingContext, event: e.Foes) -> list[Line]:
    text = _FOES[event.fate].format(foes=tale.voice.foes(event.foes), place=event.clearing)
    return [styled("foe" if event.fate == "met" else "", text)]


@TELLERS.of(e.Spotted)
def _spotted(tale: TellingContext, event: e.Spotted) -> list[Line]:
    why = f"Their danger is {event.danger}, and you can sneak past {event.limit}."
    return [[("warn", "Spotted! "), ("", why)]]


@TELLERS.of(e.TrapMet)
def _trap(tale: TellingContext, event: e.TrapMet) -> list[Line]:
    trap = tale.voice.content.trap[event.card]
    deed = tale.voice.does(event.hero, "see it in time" if event.avoided else "are caught")
    return [
        [("foe", f"{trap.name}!"), *tale.prose("trap", event.card)],
        [
            ("good" if event.avoided else "bad", deed),
            ("", f": Wits {event.wits}, and it takes {trap.wits}."),
        ],
    ]


@TELLERS.of(e.SiteFound)
def _site(tale: TellingContext, event: e.SiteFound) -> list[Line]:
    voice = tale.voice
    name = ("gold", voice.name("site", event.card))
    if event.rumoured:
        where = f", at {voice.place(tale.game, event.clearing)}."
        return [[("", "Rumour tells of "), name, ("", where)]]
    return [[("", "You come upon "), name, ("", "."), *tale.prose("site", event.card)]]


@TELLERS.of(e.Met)
def _met(tale: TellingContext, event: e.Met) -> list[Line]:
    voice = tale.voice
    lead = event.card in voice.content.quest
    deed = voice.does(event.hero, "hear of a quest: " if lead else "meet ")
    name = ("gold", voice.name("encounter", event.card))
    line = [("", deed), name, ("", "."), *tale.prose("quest" if lead else "traveller", event.card)]
    asked = any(task.cards == (event.card,) for task in tale.game.state.agenda)
    return [line] if asked else [line, "Nothing that is on offer is open to you."]


@TELLERS.of(e.Chose)
def _chose(tale: TellingContext, event: e.Chose) -> list[Line]:
    content = tale.voice.content
    choice = (content.site.get(event.card) or content.traveller[event.card]).choices[event.choice]
    line = [("", f"{choice.text.rstrip('.')}.")]
    if event.lucky is not None:
        line.append(("good", " Luck is with you.") if event.lucky else ("bad", " Luck fails you."))
    return [line]


@TELLERS.of(e.Plundered)
def _plundered(tale: TellingContext, event: e.Plundered) -> list[Line]:
    return [styled("gold", f"Nothing guards {tale.voice.name('site', event.card)} now.")]
