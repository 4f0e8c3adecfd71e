"""The deal, and the foes, travellers and sites that it brings."""

from realm.adventure import events as e
from realm.adventure.encounters.encounter import Meeting, Sighting
from realm.core.moves import Move
from realm.present.adventure.features.sieges import parley
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position, Prospect
from realm.present.adventure.words import PageParts, Telling, question, tells, verb
from realm.present.blocks import Cards, Passage
from realm.present.text import Span, Text, joined, styled
from realm.present.voice import Voice
from realm.prose.encounters import labelled
from realm.prose.lessons import TUTORIAL
from realm.prose.words import count, introduced, paragraphs

_FOES = {
    "met": "{foes}, lying in wait!",
    "spared": "At peace with you, and standing aside: {foes}.",
    "avoided": "You slip past {foes}, unseen.",
    "left": "Left at {place}, licking wounds: {foes}.",
}


@question(Sighting, "ambush the foes, or avoid them")
def _approach(position: Position) -> PageParts:
    foes, moves = position.game.task.cards, position.legal
    cards = Cards("", [position.card("monster", foe, moves) for foe in foes])
    return PageParts(f"You are unseen, a few steps from {position.voice.foes(foes)}", [cards])


@question(Meeting, "answer the offer, or pass")
def _meeting(position: Position) -> PageParts:
    content, key = position.content, position.game.question(Meeting).card
    kind, word = ("quest", "accept") if key in content.quest else ("traveller", "choose")
    card = position.card(kind, key, position.moves(word), flavour=True)
    name = position.voice.name(kind, key)
    if kind == "traveller":
        return PageParts(
            name,
            [Passage("", paragraphs(content.traveller[key].text), (kind, key))],
            closed=position.closed(word),
        )
    card = card._replace(rules=labelled(content, "Failure", content.quest[key].penalty))
    return PageParts(f"Take up {name}?", [card], closed=position.closed(word))


def _ambushed(position: Position, _: Move) -> Prospect:
    return position.prospect(position.hero.place, position.game.task.cards, hidden=True)


@verb(
    "ambush",
    "Strike from hiding: go first, and shrug off the first damage.",
    "Ambush them",
    fight=_ambushed,
)
def _ambush(position: Position, move: Move) -> str:
    return str(_ambushed(position, move))


@verb("avoid", "Slip past foes that have not seen you. They stay on the map.", "Avoid them")
def _avoid(_position: Position, _move: Move) -> str:
    return "slip by; they stay in this clearing"


@verb("pass", "Decline an offer, or let the drops lapse.", "Pass", in_full=True)
def _pass(position: Position, _: Move) -> str:
    return "walk on" if isinstance(position.game.task, Meeting) else "leave the drops"


def _raided(position: Position, move: Move) -> Prospect:
    place = position.hero.place
    den = next(den for den in position.state.dens[place] if den.card == move.arg)
    return position.lurking(place) or position.raid(place, den)


def _raid_label(position: Position, move: Move) -> str:
    kinds = {den.card: den.kind for den in position.state.dens[position.hero.place]}
    return f"Raid {position.voice.name(kinds[move.arg], move.arg)}"


@verb(
    "raid DEN",
    "Attack a site's guardians, a quest's quarry, or the nemesis or one whom it has sent.",
    _raid_label,
    fight=_raided,
    refusals={"no_den": "{which}To be raided here: {offers}."},
)
def _raid(position: Position, move: Move) -> str:
    if waiting := position.lurking(position.hero.place):
        return f"the raid must wait for a fight with what prowls here, {waiting}"
    den = next(den for den in position.state.dens[position.hero.place] if den.card == move.arg)
    fight = f"{parley(position, position.hero.place, den, raiding=True)}{_raided(position, move)}"
    name = position.voice.name(den.kind, den.card)
    return fight if name in fight else introduced(name, fight)


@tells(e.Deal)
def _deal(telling: Telling, event: e.Deal) -> list[Text]:
    """Only the tutorial's opening shows the arithmetic unasked. Other cards tell of themselves."""
    voice = telling.voice
    if telling.game.state.campaign == TUTORIAL and telling.game.state.chapter <= 1:
        return _arithmetic(voice, event)
    kept = [shown.card for shown in event.revealed if shown.fate == "kept"]
    # Those who stand aside are told of as they do.
    spared = [
        foe
        for each in telling.game.events
        if isinstance(each, e.Foes) and each.fate == "spared"
        for foe in each.foes
    ]
    foes = [card for card in kept if card in voice.content.monster and card not in spared]
    where = "here" if voice.solo else f"at {called(telling.game, event.clearing)}"
    if not kept:
        return [styled("dim", f"Nobody is about {where}.")]
    if not foes:
        return []
    return [[("", f"Waiting {where}: "), ("foe", voice.foes(foes)), ("", ".")]]


def _arithmetic(voice: Voice, event: e.Deal) -> list[Text]:
    def card(shown: e.Reveal) -> Span:
        hostile = shown.card in voice.content.monster or shown.card in voice.content.trap
        style = "dim" if shown.fate == "excess" else "foe" if hostile else "good"
        return style, f"{voice.name('encounter', shown.card)} ({shown.danger})"

    kept = [shown for shown in event.revealed if shown.fate == "kept"]
    total = sum(shown.danger for shown in kept)
    where = "" if voice.solo else f" at {event.clearing}"
    line = [("title", f"Danger {event.danger}{where} deals "), *joined([card(c)] for c in kept)]
    line.append(("", ". " if kept else "nothing. "))
    for shown in event.revealed:
        if shown.fate == "excess":
            over = f"would make {total + shown.danger}, too much" if kept else "would be too much"
            line += [card(shown), ("dim", f" {over}. ")]
    if unfit := sum(shown.fate == "unfit" for shown in event.revealed):
        line.append(("dim", f"{count(unfit, 'card')} did not belong here."))
    return [line]


@tells(e.Quiet)
def _quiet(telling: Telling, event: e.Quiet) -> list[Text]:
    """Not to one who has stayed where they were."""
    if not any(isinstance(each, e.Moved) for each in telling.game.events):
        return []
    return [styled("dim", f"All is quiet at {called(telling.game, event.clearing)}.")]


@tells(e.Foes)
def _foes(telling: Telling, event: e.Foes) -> list[Text]:
    place = called(telling.game, event.clearing)
    text = _FOES[event.fate].format(foes=telling.voice.foes(event.foes), place=place)
    return [styled("foe" if event.fate == "met" else "", text)]


@tells(e.Spotted)
def _spotted(telling: Telling, event: e.Spotted) -> list[Text]:
    why = f"Their danger is {event.danger}, and you can sneak past {event.limit}."
    return [[("warn", "Spotted! "), ("", why)]]


@tells(e.TrapMet)
def _trap(telling: Telling, event: e.TrapMet) -> list[Text]:
    trap = telling.voice.content.trap[event.card]
    deed = telling.voice.does(event.hero, "see it in time" if event.avoided else "are caught")
    return [
        [("foe", f"{trap.name}!"), *telling.flavour("trap", event.card)],
        [
            ("good" if event.avoided else "bad", deed),
            ("", f": Wits {event.wits}, and it takes {trap.wits}."),
        ],
    ]


@tells(e.SiteFound)
def _site(telling: Telling, event: e.SiteFound) -> list[Text]:
    voice = telling.voice
    name = ("gold", voice.name("site", event.card))
    if event.rumoured:
        where = f", at {voice.place(telling.game, event.clearing)}."
        return [[("", "Rumour tells of "), name, ("", where)]]
    return [[("", "You come upon "), name, ("", "."), *telling.flavour("site", event.card)]]


@tells(e.Met)
def _met(telling: Telling, event: e.Met) -> list[Text]:
    voice = telling.voice
    kind = "quest" if event.card in voice.content.quest else "traveller"
    deed = voice.does(event.hero, "hear of a quest: " if kind == "quest" else "meet ")
    line = [("", deed), ("gold", voice.name(kind, event.card)), ("", ".")]
    flavour = telling.flavour(kind, event.card)
    # The question's own page has the card, with its name and flavour.
    game = telling.game
    asked = game.state.agenda and isinstance(game.task, Meeting) and game.task.card == event.card
    if asked and kind == "traveller" and voice.solo:
        return []
    if any(task.cards == (event.card,) for task in game.state.agenda):
        return [line]
    return [line + flavour, "Nothing that is on offer is open to you."]


@tells(e.Passed)
def _passed(telling: Telling, event: e.Passed) -> list[Text]:
    voice, card = telling.voice, event.card
    if card is None:
        deed = "leave the drops where they lie."
    elif card in voice.content.quest:
        deed = f"leave {voice.name('quest', card)} to somebody else."
    else:
        deed = f"walk on past {voice.name('traveller', card)}."
    return [voice.does(event.hero, deed)]


@tells(e.Plundered)
def _plundered(telling: Telling, event: e.Plundered) -> list[Text]:
    return [styled("gold", f"Nothing guards {telling.voice.name('site', event.card)} now.")]
