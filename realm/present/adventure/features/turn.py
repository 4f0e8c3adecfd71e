"""Starting a game, the hero's move, and moves made at the wrong time."""

from realm.adventure.campaigns import quests
from realm.adventure.encounters import sites
from realm.adventure.fights.battle import Fighting
from realm.adventure.heroes.sheet import notice
from realm.adventure.journeys.exploring import secrets_at
from realm.adventure.settlements.directory import card_at
from realm.adventure.turn.agenda import HeroMove
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position
from realm.present.adventure.words import HERE, REFUSALS, PageParts, question
from realm.present.blocks import Block, Card, prose
from realm.present.text import Text, headed, styled
from realm.prose.encounters import labelled
from realm.prose.words import capital

_DECK = "Change the deck, or play with the hero's own."
_MOVES = "Type moves to see what you can do."
REFUSALS |= {
    "unknown_entry": "There is no {kind} called {id}. To list them, run: realm show {kind}",
    "pack_lacks": "These packs have no {kind}, so there is nothing to play. "
    "Add a pack that has one, as with --pack base.",
    "too_many_heroes": "At most {most} heroes can play. Name fewer.",
    "hero_twice": "Each hero can be played only once in a game. Name different heroes.",
    "too_many_decks": "There are more decks than heroes, of whom there are {heroes}. "
    "Name at most one deck for each.",
    "no_such_goal": "This campaign takes no such points for {goal}. Its goals: {goals}. "
    "Give the points to those.",
    "goal_points": "The goals have {given} points between them, and must have {points}. "
    "Divide them again.",
    "goal_out_of_reach": "That asks for {asked} {goal}, and the packs hold only {most}. "
    "Move some points to another goal.",
    "deck_great": "No gear deck may hold a great treasure, such as {item}. " + _DECK,
    "deck_copies": "The deck has {copies} copies of {item}; the limit is {most}. " + _DECK,
    "deck_size": "The deck has {size} cards; it must have {fewest} to {most}. " + _DECK,
    "deck_artifacts": "The deck has {artifacts} Artifacts; the limit is {most}. " + _DECK,
    "deck_points": "The deck costs {points} points; the limit is {most}. " + _DECK,
    "game_over": "The game is over. Type journal or sheet to look back, or quit.",
    "unknown_move": "There is no move called {verb}. " + _MOVES,
    "answer_first": "You cannot {verb} now: first {question}.",
    "no_fight": "There is no fight, so you cannot {verb}. " + _MOVES,
    "only_in_town": "You can {verb} only in {town}. Type travel town to go there.",
    "not_offered_here": "You cannot {verb} here. Type journal to see what each place offers.",
    "nothing_here": "There is nothing here to {verb}. " + _MOVES,
    "takes_nothing": "Type {verb} by itself.",
}


@question(Fighting, "win the fight, or flee")
def _fight(position: Position) -> PageParts:
    title = f"A fight at {called(position.game, position.hero.place)}"
    return PageParts(title, closed=position.closed("try")[:1])


@question(HeroMove, "make a move")
def _roaming(position: Position) -> PageParts:
    voice, game, place = position.voice, position.game, position.hero.place
    title = capital(voice.place(game, place))
    if place != game.home and (settlement := card_at(game, place)):
        title = f"{settlement.name}, {place}"
    if terrain := game.terrain(place):
        danger = "safe" if game.safe(place) else f"danger {game.danger(place)}"
        title += f", {voice.name('terrain', terrain).lower()}, {danger}"
    blocks: list[Block] = [_site(position, site.card) for site in sites.open_sites(game, place)]
    if (
        place == game.home
        and position.state.turn == 1
        and not position.state.story.opened
        and game.settings.town.text
    ):
        blocks += prose([styled("dim", game.settings.town.text)])
    blocks += [block for part in HERE for block in part(position)]
    closed = position.closed("choose") + position.closed("go")
    return PageParts(title, blocks + prose(_features(position)), closed=closed)


def _site(position: Position, card: str) -> Card:
    offers = sites.services(position.game, position.hero)
    moves = [move for move in position.moves("choose") if offers[move][0].id == card]
    shown = position.card("site", card, moves, flavour=("site", card) not in position.introduced)
    return shown._replace(tags=[("gold", "here")])


def _features(position: Position) -> list[Text]:
    voice, game, place = position.voice, position.game, position.hero.place
    lines: list[Text] = []
    if waiting := position.lurking(place):
        lines.append(headed("Here, if you stay", f"{waiting}.", "bad"))
    for den in position.state.dens.get(place, ()):
        hoard = game.content.site[den.card].hoard if den.kind == "site" else ()
        held = [f"held by {voice.foes(den.foes)}.", *labelled(game.content, "Hoard", hoard)]
        if den.kind in ("nemesis", "lieutenant"):
            held = [f"here, with {voice.foes(den.foes[1:])}." if den.foes[1:] else "here."]
        lines.append(headed(voice.name(den.kind, den.card), " ".join(held), "foe"))
    wits = notice(game, position.hero)
    for secret in secrets_at(game, place).values():
        short = f" It takes Wits {secret.wits}; you have {wits}." if secret.wits > wits else ""
        lines.append([*headed("A clue", secret.clue, "gold"), ("dim", short)])
    for key in quests.sought_at(game, place):
        lines.append(headed(voice.name("quest", key), "this is the place to search.", "gold"))
    return lines
