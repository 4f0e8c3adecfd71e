"""Quests, and the board on which they are posted."""

from attrs import evolve

from realm.adventure import events as e
from realm.adventure.campaigns.quests import journal_full
from realm.core.moves import Move
from realm.present.adventure import wares
from realm.present.adventure.position import Position
from realm.present.adventure.words import SHOPS, PageParts, Shop, Telling, tells, verb
from realm.present.text import Text, headed, styled
from realm.prose.encounters import task_text
from realm.prose.kinds import words_of
from realm.prose.words import count, introduced, sentence

_FAILURES = {"late": "its time has run out", "escort_lost": "your charge is lost"}


def _notices(position: Position) -> str:
    posted = len(position.offers("accept"))
    full = posted and journal_full(position.game)
    return f"{count(posted, 'quest')} posted{', but your journal is full' if full else ''}"


def _board(position: Position) -> PageParts:
    cards = position.offered("quest", "accept")
    return PageParts("Board", [cards], position.moves("accept"), position.closed("accept"))


SHOPS["board"] = Shop(
    "The quests posted in a settlement.",
    lambda p: "board" in getattr(p.state.settlements.get(p.hero.place), "services", ()),
    _notices,
    _board,
    order=3,
    in_stock=lambda position: position.offers("accept"),
)


@verb(
    "accept QUEST",
    "Take up a quest.",
    "Accept {quest}",
    refusals={
        "no_such_quest": "{which}Quests to {verb}: {offers}.",
        "quest_taken": "You have {quest} in your journal already. "
        "Type journal to see how it stands.",
        "journal_full": "Your journal is full, at {most} open quests. Finish or abandon one.",
    },
)
def _accept(position: Position, move: Move) -> str:
    quest = position.content.quest[move.arg]
    quest = evolve(quest, reward=wares.as_paid(position.game, position.hero, quest.reward))
    return introduced(quest.name, words_of("quest")(position.content).gist(quest))


@verb(
    "abandon QUEST",
    "Give up a quest, and pay its penalty.",
    "Abandon {quest}",
    in_full=True,
    outcomes=lambda position, move: [position.content.quest[move.arg].penalty],
)
def _abandon(position: Position, move: Move) -> str:
    quest = position.content.quest[move.arg]
    return f"give up {quest.name}: {position.today(quest.penalty) or 'no penalty'}"


@tells(e.QuestBegan)
def _quest(telling: Telling, event: e.QuestBegan) -> list[Text]:
    voice, game, place = telling.voice, telling.game, event.clearing
    quest = voice.content.quest[event.card]
    where = f"{voice.place(game, place)} (danger {game.danger(place)})" if place else ""
    limit = f", by day {event.last_day}" if event.last_day else ""
    task = sentence(task_text(voice.content, quest, where) + limit)
    return [[("gold", f"{quest.name}. "), ("", task), *telling.flavour("quest", event.card)]]


@tells(e.QuestAdvanced)
def _advanced(telling: Telling, event: e.QuestAdvanced) -> list[Text]:
    quest = telling.voice.content.quest[event.card]
    if quest.task == "cull":
        return [headed(quest.name, f"{event.progress} of {quest.count} accounted for.", "gold")]
    return [headed(quest.name, f"you have it. Now back to {telling.voice.town}.", "gold")]


@tells(e.QuestDone)
def _done(telling: Telling, event: e.QuestDone) -> list[Text]:
    quest = telling.voice.content.quest[event.card]
    return [[("good", f"Quest done: {quest.name}! "), ("dim", quest.ending)]]


@tells(e.QuestFailed)
def _failed(telling: Telling, event: e.QuestFailed) -> list[Text]:
    name = telling.voice.name("quest", event.card)
    # A story may close one well, or by bad luck, and says which in its own words.
    if event.why == "abandoned":
        return [styled("gold", f"Quest closed: {name}.")]
    return [styled("bad", f"Quest failed: {name}, for {_FAILURES[event.why]}.")]
