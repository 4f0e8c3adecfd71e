"""An encounter card must be possible to meet and to finish, and use all that it says."""

from collections.abc import Iterator

from realm.model.content import Content
from realm.model.encounters import Encounter, Quest, Site, Trap, Traveller
from realm.storage.faults import Fault, listed
from realm.storage.shapes import fields_of

# Words that a move puts where an id could stand.
MOVE_WORDS = ("at", "by", "for", "in", "on", "pass", "to", "town", "with")

# The fields that each task needs, and the others that it uses.
_PLACE = ("ring", "place")
_TASKS = {
    "slay": (("foes",), _PLACE),
    "fetch": ((), ("foes", *_PLACE)),
    "escort": (("escort",), _PLACE),
    "find": ((), _PLACE),
    "deliver": ((), _PLACE),
    "cull": (("tag",), ("count",)),
}


def dealt(card: Encounter, _: Content) -> Iterator[Fault]:
    if card.max_danger is not None and card.max_danger < card.min_danger:
        yield Fault(("max_danger",), f"it is below `min_danger`, which is {card.min_danger}")


def trap(card: Trap, _: Content) -> Iterator[Fault]:
    if not card.do:
        yield Fault(("do",), "the trap does nothing", 'give it an effect, such as "wound 2"')


def traveller(card: Traveller, _: Content) -> Iterator[Fault]:
    if not card.choices:
        yield Fault(("choices",), "the traveller offers nothing", "give it a choice")


def site(card: Site, _: Content) -> Iterator[Fault]:
    if card.hoard and not card.guardians:
        fix = "add `guardians`, or make it a choice with `uses = 1`"
        yield Fault(("hoard",), "a hoard is won only by slaying its guardians", fix)
    if card.faction and not card.wares:
        yield Fault(("faction",), "a site's faction only sets the prices of its `wares`")


def choices(card: Site | Traveller, _: Content) -> Iterator[Fault]:
    for word, choice in card.choices.items():
        here = ("choices", word)
        if word in MOVE_WORDS:
            yield Fault(here, f"`{word}` is a word of the moves", "pick another", in_key=True)
        if choice.else_ and choice.chance == 100:
            yield Fault((*here, "else"), "`else` never happens", "give a `chance` below 100")
        elif choice.then and choice.chance == 0:
            yield Fault((*here, "then"), "`then` never happens", "give a `chance` above 0")
        elif choice.chance < 100 and not (choice.then or choice.else_):
            yield Fault((*here, "chance"), "nothing depends on the chance", "add `then` or `else`")


def quest(card: Quest, _: Content) -> Iterator[Fault]:
    if card.next == card.id:
        yield Fault(("next",), "a quest is done only once, so it cannot follow itself")
    needed, optional = _TASKS[card.task]
    for key in ("foes", "escort", "tag", "count", *_PLACE):
        given = getattr(card, key) != fields_of(Quest)[key].default
        if key in needed and not given:
            yield Fault(("task",), f"the task `{card.task}` needs `{key}`")
        elif given and key not in (*needed, *optional):
            users = [task for task, (some, more) in _TASKS.items() if key in some + more]
            cause = f"the task `{card.task}` does not use `{key}`"
            yield Fault((key,), cause, f"it is for {listed(users, 'and')}", in_key=True)


def quest_places(content: Content) -> Iterator[Fault]:
    laid = {region.terrain for region in content.region.values() if region.copies}
    for card in content.quest.values():
        if card.place in content.terrain and card.place not in laid:
            cause = f"no region in the deck has the terrain `{card.place}`"
            yield Fault(("quest", card.id, "place"), cause, "add one, or leave out `place`")
