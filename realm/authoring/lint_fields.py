"""Warnings of fields that the game would never read, given the rest of their card."""

from collections.abc import Callable, Iterator

from realm.authoring.lint_facts import ANY, highest_stat
from realm.authoring.survey import Survey
from realm.model.content import ENCOUNTER_KINDS, Content
from realm.model.lanes import LanesEffect
from realm.storage.faults import Fault, Trail, judged

# Whether the last table to touch an entry wrote this field, by kind, id and key.
Written = Callable[[str, str, str], bool]

_FOR_DEALING = ("terrains", "min_danger", "max_danger", "if")
_LASTING = ("heal", "attack", "health", "grant")


def idle_fields(content: Content, survey: Survey, written: Written) -> Iterator[Fault]:
    yield from judged(_undealt(content, survey, written))
    for check in (_worn, _stats, _traps, _factions, _omens, _lanes):
        yield from judged(check(content, survey))


def _undealt(content: Content, survey: Survey, written: Written) -> Iterator[Fault]:
    """An heir that is kept out of the deck is not blamed for what it inherits."""
    for kind in (*ENCOUNTER_KINDS, "ally"):
        for card in getattr(content, kind).values():
            if card.copies or (kind, card.id) not in survey.brought:
                continue
            for key in ("faction",) if kind == "ally" else _FOR_DEALING:
                if key == "if" and getattr(card, "board", False):
                    continue
                if getattr(card, "if_" if key == "if" else key) and written(kind, card.id, key):
                    way = "hired in the tavern" if kind == "ally" else "dealt"
                    cause = f"`{key}` counts only when a card is {way}, and this has no `copies`"
                    fix = f"give it `copies`, or leave out `{key}`"
                    yield Fault((kind, card.id, key), cause, fix, in_key=True)


def _worn(content: Content, _: Survey) -> Iterator[Fault]:
    for item in content.item.values():
        for key, trigger in (("fight", "fight_start"), ("field", "dawn")):
            if item.slot and getattr(item, key):
                cause = f"`{key}` never acts while `{item.id}` is worn, only when used from the bag"
                fix = (
                    f'write `rules = [{{ when = "{trigger}", do = [...] }}]` for what wearing it '
                    "does, or leave out `slot`"
                )
                yield Fault(("item", item.id, key), cause, fix, in_key=True)


def _stats(content: Content, survey: Survey) -> Iterator[Fault]:
    wits, strength = (highest_stat(content, survey, stat) for stat in ("wits", "strength"))
    notice = ANY if survey.gains("notice") else wits

    def beyond(path: Trail, needed: int, most: int, stat: str, what: str) -> Iterator[Fault]:
        if needed > most:
            cause = f"{what}: no hero's {stat} can pass {most}"
            yield Fault(path, cause, f"lower it, or add a card that raises {stat}")

    for spell in content.spell.values():
        yield from beyond(("spell", spell.id, "wits"), spell.wits, wits, "Wits", "it is never cast")
    for item in () if survey.lowers("heft") else content.item.values():
        path: Trail = ("item", item.id, "heft")
        yield from beyond(path, item.heft, strength, "Strength", "it is never equipped")
    for region in content.region.values():
        for index, secret in enumerate(region.secrets):
            path = ("region", region.id, "secrets", index, "wits")
            yield from beyond(path, secret.wits, notice, "Wits", "it is never found")
    for trap in content.trap.values():
        if trap.else_:
            path = ("trap", trap.id, "wits")
            yield from beyond(path, trap.wits, notice, "Wits", "`else` never happens")


def _traps(content: Content, survey: Survey) -> Iterator[Fault]:
    for trap in content.trap.values():
        if not trap.wits and not survey.lowers("notice"):
            cause = "`do` never happens: every hero has Wits 0 or more"
            yield Fault(("trap", trap.id, "wits"), cause, "raise `wits`")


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
            longest |= {name: max(days, longest.get(name, 0)) for name in chapter.nemeses}
    for nemesis in content.nemesis.values():
        for index, omen in enumerate(nemesis.omens):
            if omen.day > (last := longest.get(nemesis.id, ANY)):
                cause = f"the omen never comes: its chapter is over by day {last}"
                fix = "bring it forward, or give the chapter more `days`"
                yield Fault(("nemesis", nemesis.id, "omens", index, "day"), cause, fix)


def _lanes(content: Content, _: Survey) -> Iterator[Fault]:
    effects: dict[Trail, LanesEffect] = {
        (kind, card.id, "effects", index): effect
        for kind in ("lanes_card", "lanes_objective")
        for card in getattr(content, kind).values()
        for index, effect in enumerate(card.effects)
    }
    for path, effect in effects.items():
        if effect.energy and effect.when == "turn_end":
            cause = "`energy` gained as the turn ends can never be spent"
            yield Fault((*path, "energy"), cause, 'write `when = "turn_start"`', in_key=True)
        for key in _LASTING if effect.destroy or effect.recall else ():
            if getattr(effect, key):
                cause = f"`{key}` is lost at once, because the same effect takes the creature away"
                yield Fault((*path, key), cause, "move it to an effect of its own", in_key=True)
    for card in content.lanes_card.values():
        for index, word in enumerate(card.keywords):
            if word in card.keywords[:index]:
                path = ("lanes_card", card.id, "keywords", index)
                yield Fault(path, f"`{word}` is listed twice, and counts once", "keep one")
