"""Why a move or a new game is refused, and what to do instead."""

from collections.abc import Mapping
from importlib import import_module

from attrs import frozen

from realm.core.errors import Refused
from realm.model.content import Content
from realm.model.rules import Condition
from realm.prose.conditions import condition_text
from realm.prose.words import capital, clause, count, name_of, series

_MOST_OFFERS = 8

REFUSALS = {
    "game_over": "The game is over.",
    # A new game
    "unknown_entry": "There is no {kind} called {id}.",
    "pack_lacks": "These packs have no {kind}, so there is nothing to play.",
    "too_many_heroes": "At most {most} heroes can play.",
    "hero_twice": "Each hero can be played only once in a game.",
    "too_many_decks": "There are more decks than heroes, of whom there are {heroes}.",
    "no_such_goal": "This campaign takes no such points for {goal}. Its goals: {goals}.",
    "goal_points": "The goals have {given} points between them, and must have {points}.",
    "goal_out_of_reach": "That asks for {asked} {goal}, and the packs hold only {most}.",
    "deck_great": "No gear deck may hold a great treasure, such as {item}.",
    "deck_copies": "The deck has {copies} copies of {item}; the limit is {most}.",
    "deck_size": "The deck has {size} cards; it must have {fewest} to {most}.",
    "deck_artifacts": "The deck has {artifacts} Artifacts; the limit is {most}.",
    "deck_points": "The deck costs {points} points; the limit is {most}.",
    # The wrong time or place
    "unknown_move": "There is no move called {verb}.",
    "answer_first": "You cannot {verb} now: {question}.",
    "no_fight": "There is no fight, so you cannot {verb}.",
    "only_in_town": "You can {verb} only in {town}.",
    "nothing_here": "There is nothing here to {verb}.",
    "takes_nothing": "Type {verb} by itself.",
    # The map
    "no_path": "{which}Paths lead to {offers}.",
    "no_exit": "{which}Unexplored exits here: {offers}.",
    "safe_there": "It is safe at {clearing}, so there is nobody to sneak past.",
    "safe_here": "This place is safe, so there is nothing to hunt.",
    "no_clue": "There is no clue here: a search would find nothing.",
    "search_wits": "What is hidden here takes Wits {needed} to find; yours count as {wits}.",
    "no_den": "{which}To be raided here: {offers}.",
    # Offers
    "no_such_choice": "{which}On offer: {offers}.",
    "not_offered": "{which}On offer: {offers}.",
    "used_up": "That offer has been taken as often as it can be.",
    "unmet": "That is open only {condition}.",
    "not_carried": "That takes {item}, which you do not carry.",
    "too_few": "That takes {needed} of {item}, and you have only {carried}.",
    "too_much": "That would do more than one move can.",
    "no_treasure": "There are not enough great treasures left to find.",
    "no_items": "There is no item that it could bring.",
    "stat_limit": "At your level, {stat} can be trained no higher than {most}.",
    "no_time": "The campaign has too little time left for {quest}.",
    "no_day_limit": "There is no day limit to move.",
    "boon_held": "You have {boon} already.",
    "no_wounds": "Nobody is wounded.",
    "no_curse": "You are under no curse.",
    "no_spell_spent": "You have spent no charge of any spell.",
    "in_town": "You are in {town} already.",
    "best_standing": "Your standing with {faction} can rise no higher.",
    "no_change": "That would change nothing.",
    "no_duel_deck": "These packs have no deck for {game}.",
    "worn": "You have {item} equipped. Type unequip first, to put it in the bag.",
    "would_kill": "That costs {wounds}, which would kill you.",
    "too_dear": "That costs {price} gold, and you have {gold}.",
    # Gear and magic
    "not_in_bag": "{which}In the bag: {offers}.",
    "not_equipped": "{which}Equipped: {offers}.",
    "not_in_hand": "{which}In hand: {offers}.",
    "too_heavy": "You cannot equip {item}, of heft {heft}: your Strength is {strength}.",
    "no_slot": "There is no way to wear or wield {item}.",
    "already_equipped": "You have {item} equipped already.",
    "no_cycles": "You can cycle no more cards this turn.",
    "loot_class": "To loot {item} takes a drop as high as {needed} in both class and rarity. "
    "The drops are {drops}.",
    "only_in_fights": "You can use {card} only in a fight.",
    "no_use": "There is no way to use up {card}.",
    "spell_unknown": "{which}Spells known: {offers}.",
    "spell_known": "You know {spell} already.",
    "spell_wits": "It takes Wits {needed} to cast {spell}; your Wits are {wits}.",
    "spell_spent": "You have no charge of {spell} left.",
    "no_gift": "You can give only what is in your bag, to a hero in your clearing.",
    # Trade, hirelings and quests
    "not_for_sale": "{which}For sale: {offers}.",
    "no_buyer": "Nobody here is buying.",
    "one_of_a_kind": "Somebody has found {item} already, and there is no other.",
    "unhurt": "Nobody is wounded or cursed.",
    "not_for_hire": "{which}For hire: {offers}.",
    "no_hireling": "{which}Your hirelings: {offers}.",
    "no_room": "You have room for no more hirelings: the limit is {most}.",
    "will_not_serve": "{ally} will not serve while your standing with {faction} is below 0.",
    "one_rumour": "You have heard today's rumour.",
    "no_rumours": "There are no rumours left to hear.",
    "no_such_quest": "{which}Quests to {verb}: {offers}.",
    "quest_taken": "You have {quest} in your journal already.",
    "journal_full": "Your journal is full, at {most} open quests.",
    "one_wager": "You have had today's wager.",
    "no_such_wager": "{which}Wagers: {offers}.",
    "no_such_swap": "You can swap only a card in your Lanes or Horde deck for one that you won.",
    "duel_deck": "That would spoil your {game} deck. {fault}",
    # Fights
    "fight_over": "The fight is over.",
    "in_fight": "In a fight you can attack, take a blow, cast, use an item or flee.",
    "fight_syntax": "The form is: {syntax}.",
    "ambiguous_move": "That could mean {options}.",
    "no_such_combatant": "Nobody in this fight is called {name}. Name {options}.",
    "not_a_foe": "{name:are on your side}.",
    "not_in_party": "{name:are among the foes}, not in your party.",
    "no_such_trick": "Nobody has {card} to {verb} in this fight.",
    "trick_takes_no_target": "There is no target to name for {card}.",
    "too_late_to_flee": "The round has begun. You can flee before the next one's first attack.",
    "fleeing": "You are fleeing: all that is left is to aim the parting attacks.",
    "combatant_dead": "{name:are dead}.",
    "no_charges": "{name:have} no charge of {card} left.",
    "no_attacks_left": "{name:have} no attack left this round.",
    "stunned": "{name:are} stunned out of this round's attacks.",
    "wrong_step": "This is the {step} step, in which {name} cannot act.",
    "swift": "{name} must wait for the swift: {first}.",
    "already_attacked": "{name:have} attacked this round; magic takes the place of all attacks.",
    "bodyguard": "A bodyguard draws this attack: {name} must aim at {targets}.",
    "hunter": "{name:hunt} only heroes, and must be aimed at {targets}.",
}

_MOVES = "Type moves to see what you can do."
_OTHER = "Take another offer, or come back when that has changed."
_DECK = "Change the deck, or play with the hero's own."
_FIGHT = "Type moves to see who can act, and on whom."
# What to do, where the reason does not say it.
REMEDIES = {
    "game_over": "Type journal or sheet to look back, or quit.",
    "unknown_entry": "To list them, run: realm show {kind}",
    "pack_lacks": "Add a pack that has one, as with --pack base.",
    "too_many_heroes": "Name fewer.",
    "hero_twice": "Name different heroes.",
    "too_many_decks": "Name at most one deck for each.",
    "no_such_goal": "Give the points to those.",
    "goal_points": "Divide them again.",
    "goal_out_of_reach": "Move some points to another goal.",
    **dict.fromkeys(
        ("deck_great", "deck_copies", "deck_size", "deck_artifacts", "deck_points"), _DECK
    ),
    **dict.fromkeys(("unknown_move", "no_fight", "nothing_here", "fight_over", "unhurt"), _MOVES),
    "only_in_town": "Type travel town to go there.",
    "safe_there": "Type go {clearing}.",
    "safe_here": "Go to a wild clearing first.",
    "no_clue": "Search where you are told of a clue, or where a quest leads.",
    "search_wits": "Come back with more Wits, from a level or from gear.",
    **dict.fromkeys(
        (
            "used_up", "too_much", "no_treasure", "no_items", "no_time", "no_day_limit", "in_town",
            "best_standing", "no_change", "no_duel_deck",
        ),
        "Choose something else, or move on.",
    ),
    **dict.fromkeys(("unmet", "not_carried", "too_few"), _OTHER),
    **dict.fromkeys(
        ("boon_held", "no_wounds", "no_curse", "no_spell_spent"), "Try again when you have need."
    ),
    "stat_limit": "Try again at a higher level.",
    "would_kill": "Heal first, or take another offer.",
    "too_dear": "Sell something or earn more first.",
    "too_heavy": "Raise your Strength at a new level, or equip something lighter.",
    "no_slot": "Keep it in the bag, where such things do their work.",
    "already_equipped": "Type inventory to see what else you have.",
    "no_cycles": "Try again next turn.",
    "loot_class": "Loot a lesser card, or pass.",
    "only_in_fights": "Keep it for the next one.",
    "no_use": "Type help and its name to see what it does.",
    "spell_known": "Choose something else.",
    "spell_wits": "Raise your Wits at a new level, or with gear.",
    "spell_spent": "Rest to restore it.",
    "no_gift": "Type give ITEM to HERO, once you stand together.",
    "no_buyer": "Sell in {town}, or at a site that trades.",
    "one_of_a_kind": "Choose something else.",
    "no_room": "Dismiss one first.",
    "will_not_serve": "Do them a good turn first, or hire somebody else.",
    "one_rumour": "Ask again tomorrow.",
    "no_rumours": "Type journal to see what you have learned.",
    "quest_taken": "Type journal to see how it stands.",
    "journal_full": "Finish or abandon one.",
    "one_wager": "Come back tomorrow.",
    "no_such_swap": "Type decks to see them.",
    "duel_deck": "Swap for another card.",
    "in_fight": _MOVES,
    "ambiguous_move": "Type one of them in full.",
    "trick_takes_no_target": "Leave the target out.",
    **dict.fromkeys(
        (
            "not_a_foe", "not_in_party", "no_such_trick", "fleeing", "combatant_dead", "no_charges",
            "no_attacks_left", "stunned", "wrong_step", "swift", "already_attacked",
        ),
        _FIGHT,
    ),
}  # fmt: skip

_QUESTIONS = {
    "fight": "first win the fight, or flee",
    "wager": "first finish the card game, or concede",
    "approach": "first ambush the foes, or avoid them",
    "loot": "first loot, or pass",
    "meet": "first answer the offer, or pass",
    "level": "first choose what to learn",
    "draft": "first pick a card",
}
_KINDS = {"card": "ware"} | {
    k: k for k in ("item", "spell", "boon", "ally", "faction", "quest", "game")
}
_ALTERNATIVES = ("options", "targets")


@frozen
class _Fighter:
    """A name in a template, where `{name:are dead}` makes the verb agree with it."""

    content: Content
    name: str

    def __format__(self, deed: str) -> str:
        return clause(self.content, self.name, deed) if deed else self.name


def refusal(content: Content, refused: Refused, syntax: Mapping[str, str]) -> str:
    """Raises `KeyError` for a rule of some other game. `syntax` is each verb's form."""
    remedy = REMEDIES.get(refused.rule, "")
    # A list of offers is the remedy, unless it is empty.
    if "{offers}" in REFUSALS[refused.rule] and not refused.facts["offers"]:
        remedy = _MOVES
    return _filled(content, f"{REFUSALS[refused.rule]} {remedy}".strip(), refused, syntax)


def reason(content: Content, refused: Refused) -> str:
    """Without the remedy, for a list of what is closed."""
    return _filled(content, REFUSALS[refused.rule], refused, {})


def _filled(content: Content, template: str, refused: Refused, syntax: Mapping[str, str]) -> str:
    facts = refused.facts
    words = {key: _worded(content, key, fact, facts) for key, fact in facts.items()}
    verb, given = facts.get("verb", "flee"), facts.get("given")
    return template.format(
        **words,
        town=content.settings.town.name,
        which=f"You cannot {verb} {given}. " if given else "Say which. ",
        syntax=syntax.get(verb, verb),
    )


def _shown(content: Content, handle: str) -> str:
    """`Wolf 2` for the fighter whom the rules call `wolf-2`."""
    card, _, number = handle.rpartition("-")
    for key, suffix in [(handle, ""), *[(card, f" {number}")] * number.isdigit()]:
        for cards in (content.hero, content.ally, content.monster):
            if key in cards:
                return cards[key].name + suffix
    return handle


def _worded(content: Content, key: str, fact: object, facts: Mapping[str, object]) -> object:
    if key in _KINDS:
        return name_of(content, _KINDS[key], str(fact)) if fact else "anything"
    if key == "name":
        return _Fighter(content, _shown(content, str(fact)))
    if key == "stat":
        return capital(str(fact))
    if key == "question":
        return _QUESTIONS[str(fact)]
    if isinstance(fact, Refused):
        other = import_module(f"realm.prose.{facts['game']}").DECK_FAULTS
        return other[fact.rule].format(**fact.facts)
    if isinstance(fact, list):
        more = len(fact) - _MOST_OFFERS
        shown = [*fact[:_MOST_OFFERS], f"{more} more"] if more > 1 else fact
        if key == "first":
            shown = [_shown(content, str(one)) for one in shown]
        return series(map(str, shown), "or" if key in _ALTERNATIVES else "and")
    if isinstance(fact, Condition):
        return condition_text(content, fact)
    return count(fact, "wound") if key == "wounds" and isinstance(fact, int) else fact
