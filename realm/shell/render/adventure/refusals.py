"""Why a move or a new game is refused."""

from collections.abc import Mapping
from importlib import import_module

from realm.core.errors import Refused
from realm.model.content import Content
from realm.model.rules import Condition
from realm.prose.conditions import condition_text
from realm.prose.words import count, name_of, series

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
    "deck_great": "{item} is a great treasure, which no gear deck may hold.",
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
    "safe_there": "{clearing} is safe, so there is nobody to sneak past.",
    "safe_here": "This place is safe, so there is nothing to hunt.",
    "no_clue": "There is no clue here: a search would find nothing.",
    "search_wits": "What is hidden here takes Wits {needed} to find; yours count as {wits}.",
    "no_den": "{which}To be raided here: {offers}.",
    # Offers
    "no_such_choice": "{which}On offer: {offers}.",
    "not_offered": "{which}On offer: {offers}.",
    "used_up": "The offer {choice} has been taken as often as it can be.",
    "unmet": "That is open only {condition}.",
    "not_carried": "That takes {item}, which you do not carry.",
    "would_kill": "That costs {wounds}, which would kill you.",
    "too_dear": "That costs {price} gold, and you have {gold}.",
    # Gear and magic
    "not_in_bag": "{which}In the bag: {offers}.",
    "not_equipped": "{which}Equipped: {offers}.",
    "not_in_hand": "{which}In hand: {offers}.",
    "too_heavy": "{item} has heft {heft}; your Strength is {strength}.",
    "no_slot": "{item} is not worn or wielded: it does its work from the bag.",
    "already_equipped": "{item} is equipped already.",
    "no_cycles": "You can cycle no more cards this turn.",
    "loot_class": "{item} is class {needed}, and takes a drop as high in both class and rarity. "
    "The drops are {drops}.",
    "only_in_fights": "{card} works only in a fight.",
    "no_use": "{card} is not something to use up.",
    "spell_unknown": "{which}Spells known: {offers}.",
    "spell_known": "You know {spell} already.",
    "spell_wits": "{spell} takes Wits {needed}; your Wits are {wits}.",
    "spell_spent": "{spell} has no charge left. A rest restores it.",
    "no_gift": "You can give only what is in your bag, to a hero in your clearing.",
    # Trade, hirelings and quests
    "not_for_sale": "{which}For sale: {offers}.",
    "no_buyer": "Nobody here is buying.",
    "one_of_a_kind": "There is only one {item}, and it has been found.",
    "unhurt": "Nobody is wounded or cursed.",
    "not_for_hire": "{which}For hire: {offers}.",
    "no_hireling": "{which}Your hirelings: {offers}.",
    "no_room": "You have room for no more hirelings: the limit is {most}.",
    "will_not_serve": "{ally} will not serve while your standing with {faction} is below 0.",
    "one_rumour": "You have heard today's rumour.",
    "no_rumours": "There are no rumours left to hear.",
    "no_such_quest": "{which}Quests to {verb}: {offers}.",
    "quest_taken": "{quest} is in your journal already.",
    "journal_full": "Your journal is full, at {most} open quests. Finish or abandon one.",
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
    "not_a_foe": "{name} is on your side.",
    "not_in_party": "{name} is a foe, not one of your party.",
    "no_such_trick": "Nobody has {card} to {verb} in this fight.",
    "trick_takes_no_target": "{card} takes no target.",
    "too_late_to_flee": "The round has begun. You can flee before the next one's first attack.",
    "fleeing": "You are fleeing: all that is left is to aim the parting attacks.",
    "combatant_dead": "{name} is dead.",
    "no_charges": "{name} has no charge of {card} left.",
    "no_attacks_left": "{name} has no attack left this round.",
    "stunned": "{name} is stunned, and has lost this round's attacks.",
    "wrong_step": "This is the {step} step, in which {name} does not act.",
    "swift": "{name} must wait for the swift: {first}.",
    "already_attacked": "{name} has attacked this round; magic takes the place of all attacks.",
    "bodyguard": "A bodyguard draws this attack: {name} must aim at {targets}.",
    "hunter": "{name} is a hunter, and must be aimed at {targets}.",
}

_QUESTIONS = {
    "fight": "you are in a fight",
    "approach": "first ambush the foes, or avoid them",
    "loot": "first loot, or pass",
    "meet": "first answer the offer, or pass",
    "level": "first choose what to learn",
    "draft": "first pick a card",
}
_KINDS = {"card": "ware"} | {k: k for k in ("item", "spell", "ally", "faction", "quest", "game")}
_ALTERNATIVES = ("options", "targets")


def refusal(content: Content, refused: Refused, syntax: Mapping[str, str]) -> str:
    """Raises `KeyError` for a rule of some other game. `syntax` is each verb's form."""
    template, facts = REFUSALS[refused.rule], refused.facts
    words = {key: _worded(content, key, fact, facts) for key, fact in facts.items()}
    verb, given = facts.get("verb", "flee"), facts.get("given")
    return template.format(
        **words,
        town=content.settings.town.name,
        which=f"You cannot {verb} {given}. " if given else "Say which. ",
        syntax=syntax.get(verb, verb),
    )


def _worded(content: Content, key: str, fact: object, facts: Mapping[str, object]) -> object:
    if key in _KINDS:
        return name_of(content, _KINDS[key], str(fact)) if fact else "anything"
    if key == "question":
        return _QUESTIONS[str(fact)]
    if isinstance(fact, Refused):
        other = import_module(f"realm.prose.{facts['game']}").DECK_FAULTS
        return other[fact.rule].format(**fact.facts)
    if isinstance(fact, list):
        more = len(fact) - _MOST_OFFERS
        shown = [*fact[:_MOST_OFFERS], f"{more} more"] if more > 1 else fact
        return series(map(str, shown), "or" if key in _ALTERNATIVES else "and")
    if isinstance(fact, Condition):
        return condition_text(content, fact)
    return count(fact, "wound") if key == "wounds" and isinstance(fact, int) else fact
