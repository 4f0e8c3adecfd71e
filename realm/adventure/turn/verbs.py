"""Which moves answer which question outside fights and wagers."""

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.campaigns import quests
from realm.adventure.encounters import encounter, sites
from realm.adventure.heroes import hirelings, levels
from realm.adventure.items import gear, loot
from realm.adventure.journeys import exploring
from realm.adventure.settlements import town, trade, wagers
from realm.core.errors import Refused
from realm.world.pieces import TOWN

_FREE = (*gear.VERBS, *hirelings.VERBS, *quests.VERBS)
_IN_THE_WILD = (*exploring.VERBS, *_FREE)
_AT_A_SITE = (*exploring.VERBS, *sites.VERBS, *trade.VERBS, *_FREE)
_IN_TOWN = (*exploring.VERBS, *trade.VERBS, *town.VERBS, *wagers.VERBS, *_FREE)
_QUESTIONS = {
    "approach": encounter.UNSEEN,
    "loot": (loot.LOOT, encounter.PASS),
    "level": (levels.LEARN,),
    "draft": (levels.PICK,),
}
_FIGHT_WORDS = ("attack", "take", "flee")
WORDS = tuple(
    dict.fromkeys(
        verb.word for verbs in (_AT_A_SITE, _IN_TOWN, *_QUESTIONS.values()) for verb in verbs
    )
)


def verbs(table: BaseAdventure) -> tuple[Verb, ...]:
    state = table.state
    task = state.agenda[-1]
    if task.kind == "move":
        place = state.heroes[task.hero].place
        if place == TOWN:
            return _IN_TOWN
        return _AT_A_SITE if place in state.sites or place in state.dens else _IN_THE_WILD
    if task.kind == "meet":
        if task.cards[0] not in table.content.quest:
            return (encounter.CHOOSE, encounter.PASS)
        making_room = quests.VERBS if quests.journal_full(table, table.hero) else ()
        return (encounter.ACCEPT, encounter.PASS, *making_room)
    return _QUESTIONS[task.kind]


def listed(table: BaseAdventure) -> list[str]:
    hero, moves = table.hero, []
    for word, offers, _, _, forbids, _, bars in verbs(table):
        if (offered := offers(table, hero)) and not (bars and bars(table, hero)):
            for given in offered:
                if not (forbids and forbids(table, hero, given)):
                    moves.append(f"{word} {given}" if given else word)
    return moves


def admit(table: BaseAdventure, move: str) -> str:
    word, _, given = move.partition(" ")
    hero, asked = table.hero, table.state.agenda[-1].kind
    verb = next((verb for verb in verbs(table) if verb.word == word), None)
    if verb is None:
        raise _out_of_place(word, asked)
    offers = list(verb.offers(table, hero))
    # Naming the drop to spend is accepted, though not listed.
    if (given.partition(" with ")[0] if verb is loot.LOOT else given) not in offers:
        item = given.partition(" to ")[0]
        worn = item in hero.equipped.values() and item not in hero.bag
        if worn and verb.missing in ("not_in_bag", "no_gift"):
            raise Refused("already_equipped" if word == "equip" else "worn", verb=word, item=item)
        raise Refused(verb.missing, verb=word, given=given, offers=offers)
    if verb.bars and (refused := verb.bars(table, hero)):
        raise refused
    if verb.forbids and (refused := verb.forbids(table, hero, given)):
        raise refused
    return move


def play(table: BaseAdventure, move: str) -> None:
    word, _, given = move.partition(" ")
    hero = table.hero
    for verb in verbs(table):
        if verb.word == word:
            if verb.takes_turn:
                table.state.agenda.pop()
                hero.step, hero.aim, hero.due = "stay", "", True
            verb.does(table, hero, given)
            return


def _out_of_place(word: str, asked: str) -> Refused:
    if word not in WORDS and word not in _FIGHT_WORDS:
        return Refused("unknown_move", verb=word)
    if asked != "move":
        return Refused("answer_first", verb=word, question=asked)
    if word in _FIGHT_WORDS:
        return Refused("no_fight", verb=word)
    if any(verb.word == word for verb in _IN_TOWN):
        return Refused("only_in_town", verb=word)
    return Refused("nothing_here", verb=word)
