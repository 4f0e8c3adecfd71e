"""Levels, drafts and hirelings."""

from realm.adventure import events as e
from realm.adventure.heroes.hero import Hireling
from realm.adventure.heroes.hirelings import wage
from realm.adventure.heroes.levels import Draft, LevelUp, Study
from realm.adventure.items.gear import too_heavy
from realm.core.moves import Move
from realm.model.characters import STATS
from realm.present.adventure import wares
from realm.present.adventure.position import Position
from realm.present.adventure.words import PageParts, Telling, question, tells, verb
from realm.present.text import Text, styled
from realm.prose.kinds.talents import perk_gist
from realm.prose.words import capital, count, names, series

_STAT_USES = {
    "strength": "heavier weapons and armor",
    "agility": "an attack for each point above your weapon's heft",
    "wits": "spells, traps, searching and sneaking",
}
_PARTINGS = {
    "dismissed": "take leave of you.",
    "unpaid": "walk off, unpaid.",
    "escorted": "part company with you.",
    "leaderless": "slip away, with nobody left to follow.",
    "no_room": "find no room to join you.",
}


@question(LevelUp, "choose what to learn")
def _level_up(position: Position) -> PageParts:
    level = f"Level {position.hero.level}"
    if position.game.task.cards[0] in STATS:
        return PageParts(f"{level}: choose a stat to raise")
    return PageParts(f"{level}: choose a perk", [position.offered("perk", "learn")])


@question(Study, "choose a spell")
def _spell(position: Position) -> PageParts:
    return PageParts("Choose a spell to learn", [position.offered("spell", "study")])


@verb("study SPELL", "Learn one of the spells on offer.", "Study {spell}")
def _study(position: Position, move: Move) -> str:
    charges = count(position.content.spell[move.arg].charges, "charge")
    return f"{wares.on_offer(position.game, position.hero, move.arg)}; {charges}"


@question(Draft, "pick a card")
def _draft(position: Position) -> PageParts:
    cards, picks = position.offered("item", "pick"), position.finest_first("pick")
    return PageParts("Pick a card for your gear deck", [cards], picks)


@verb(
    "learn TALENT",
    "Take the stat or perk that a new level offers.",
    lambda position, move: (
        f"{'Raise' if move.arg in STATS else 'Learn'} "
        + capital(position.voice.name("perk", move.arg))
    ),
    refusals={"not_offered": "{which}On offer: {offers}."},
)
def _learn(position: Position, move: Move) -> str:
    game, hero, card = position.game, position.hero, move.arg
    if card not in STATS:
        return "; ".join(perk_gist(game.content, game.content.perk[card]))
    trained = hero.clone()
    trained.gains[card] = trained.gains.get(card, 0) + 1
    freed = [
        position.voice.name("item", item)
        for item in dict.fromkeys([*hero.bag, *hero.hand])
        if too_heavy(game, hero, item) and not too_heavy(game, trained, item)
    ]
    use = f"enough for {series(freed)}" if freed else _STAT_USES[card]
    return f"{', '.join(wares.differences(game, hero, trained))}: {use}"


@verb("pick ITEM", "Draft a card into your gear deck.", "Pick {item}")
def _pick(position: Position, move: Move) -> str:
    return wares.graded(position.game, position.hero, move.arg)


@verb(
    "dismiss HIRELING",
    "Send a hireling away.",
    "Dismiss {ally}",
    in_full=True,
    refusals={"no_hireling": "{which}Your hirelings: {offers}."},
)
def _dismiss(position: Position, move: Move) -> str:
    return f"save {wage(position.game, position.hero, Hireling(move.arg))} gold a day"


@tells(e.LevelGained)
def _level(telling: Telling, event: e.LevelGained) -> list[Text]:
    more = telling.voice.content.settings.levels.hp
    reached = ("good", telling.voice.does(event.hero, f"reach level {event.level}!"))
    return [[reached, ("", f" +{count(more, 'hit point')}." if more else "")]]


@tells(e.Offered)
def _offered(telling: Telling, event: e.Offered) -> list[Text]:
    agenda = telling.game.state.agenda
    if agenda and agenda[-1].cards == event.cards:
        # The page is about to ask.
        return []
    kind = {"draft": "item", "study": "spell", "level": "perk"}[event.for_]
    return [f"On offer: {names(telling.voice.content, kind, event.cards)}."]


@tells(e.Parted)
def _parted(telling: Telling, event: e.Parted) -> list[Text]:
    style = "" if event.why in ("dismissed", "escorted") else "warn"
    return [
        styled(
            style,
            telling.voice.clause(telling.voice.name("ally", event.ally), _PARTINGS[event.why]),
        )
    ]
