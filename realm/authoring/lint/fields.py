"""Warnings of fields that the game would never read, given the other cards."""

from collections.abc import Callable, Iterator

from realm.authoring.lint.survey import Survey
from realm.model.content import ENCOUNTER_KINDS, Content
from realm.model.facts import ANY
from realm.storage.faults import Fault

# Whether the last table to touch an entry wrote this field, by kind, id and key.
Written = Callable[[str, str, str], bool]

_FOR_DEALING = ("terrains", "min_danger", "max_danger", "if")


def undealt(content: Content, survey: Survey, written: Written) -> Iterator[Fault]:
    """An heir that is kept out of the deck is not blamed for what it inherits."""
    for kind in (*ENCOUNTER_KINDS, "ally"):
        for card in getattr(content, kind).values():
            if card.copies or not survey.brings(kind, card.id):
                continue
            for key in ("faction",) if kind == "ally" else _FOR_DEALING:
                if key == "if" and getattr(card, "board", False):
                    continue
                if getattr(card, "if_" if key == "if" else key) and written(kind, card.id, key):
                    way = "hired in the tavern" if kind == "ally" else "dealt"
                    cause = f"`{key}` counts only when a card is {way}, and this has no `copies`"
                    fix = f"give it `copies`, or leave out `{key}`"
                    yield Fault((kind, card.id, key), cause, fix, in_key=True)


def _bands(content: Content, _: Survey) -> Iterator[Fault]:
    for kind in ENCOUNTER_KINDS:
        for card in getattr(content, kind).values():
            if card.copies and card.max_danger is not None and card.max_danger < card.danger:
                cause = f"it is never kept, because its own danger is {card.danger}"
                yield Fault((kind, card.id, "max_danger"), cause, "raise `max_danger`")


def _factions(content: Content, _: Survey) -> Iterator[Fault]:
    armed = {monster.faction for monster in content.monster.values()}
    for faction in content.faction.values():
        if faction.rival and faction.id not in armed:
            cause = f"`rival` never acts: no monster of `{faction.id}` is there to be slain"
            fix = f'give a monster `faction = "{faction.id}"`, or leave out `rival`'
            yield Fault(("faction", faction.id, "rival"), cause, fix, in_key=True)


def _omens(content: Content, survey: Survey) -> Iterator[Fault]:
    if survey.gains("days"):
        return
    easiest = max((level.days for level in content.difficulty.values()), default=0)
    longest: dict[str, int] = {}
    for campaign in content.campaign.values():
        # Days that an earlier chapter did not need carry over.
        days = max(0, easiest)
        for chapter in campaign.chapters:
            days += chapter.days or ANY
            paced = ((days + 1) * 100 - 1) // chapter.pace
            longest |= {name: max(paced, longest.get(name, 0)) for name in chapter.nemeses}
    for nemesis in content.nemesis.values():
        for index, omen in enumerate(nemesis.omens):
            if omen.day > (last := longest.get(nemesis.id, ANY)):
                cause = f"the omen never comes: its chapter is over by day {last}"
                fix = "bring it forward, or give the chapter more `days`"
                yield Fault(("nemesis", nemesis.id, "omens", index, "day"), cause, fix)


def _culls(content: Content, survey: Survey) -> Iterator[Fault]:
    tags = {tag for monster in survey.monsters for tag in monster.tags}
    for quest in content.quest.values():
        if quest.tag and quest.tag not in tags:
            cause = f"the quest cannot be done: no monster has the tag `{quest.tag}`"
            yield Fault(("quest", quest.id, "tag"), cause, near=(quest.tag, sorted(tags)))


CHECKS = (_bands, _factions, _omens, _culls)
