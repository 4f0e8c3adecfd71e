"""The settings and campaigns must agree with themselves."""

from collections.abc import Iterator
from itertools import pairwise

from realm.model.campaigns import Campaign, Nemesis
from realm.model.characters import Faction
from realm.model.content import Content
from realm.model.gear import WEAPON
from realm.model.settings import Settings
from realm.storage.faults import Fault, listed
from realm.storage.packs.playable import loops
from realm.storage.packs.playable.gear import latecomer, monstrous


def _levels(settings: Settings) -> Iterator[Fault]:
    levels = settings.levels
    if not levels.stat_limits:
        yield Fault(("levels", "stat_limits"), "it needs at least the limit for level 1")
    if any(later < earlier for earlier, later in pairwise(levels.stat_limits)):
        yield Fault(("levels", "stat_limits"), "the limits must never fall")
    if any(later <= earlier for earlier, later in pairwise(levels.xp)):
        yield Fault(("levels", "xp"), "these are totals, so each must be above the last")


def _gear(settings: Settings) -> Iterator[Fault]:
    gear = settings.gear
    if WEAPON not in gear.slots:
        yield Fault(("gear", "slots"), f"the slots must include `{WEAPON}`")
    if len(set(gear.slots)) < len(gear.slots):
        yield Fault(("gear", "slots"), "a slot is listed twice", "give each its own name")
    if gear.fewest > gear.most:
        yield Fault(("gear", "fewest"), f"`fewest` is {gear.fewest}, but `most` is {gear.most}")


def _town(settings: Settings) -> Iterator[Fault]:
    town = settings.town
    if not town.name:
        yield Fault(("town", "name"), "the name is empty")
    if town.sell + town.best_discount >= 100:
        cause = "selling would pay as much as buying costs"
        yield Fault(("town", "sell"), cause, "keep `sell` plus `best_discount` below 100")


def _gambit(settings: Settings) -> Iterator[Fault]:
    gambit = settings.gambit
    if gambit.limit not in gambit.limits:
        cause = f"`limit` is {gambit.limit}, but `limits` offers {listed(gambit.limits)}"
        yield Fault(("gambit", "limit"), cause)


CHECKS = (_levels, _gear, _town, _gambit)


def faction(card: Faction, content: Content) -> Iterator[Fault]:
    if card.rival == card.id:
        yield Fault(("rival",), "a faction cannot be its own rival")
    most = content.settings.adventure.standing
    if abs(card.standing) > most:
        yield Fault(("standing",), f"standing runs from -{most} to {most}")


def campaign(card: Campaign, _: Content) -> Iterator[Fault]:
    for goal in card.split:
        if goal not in card.rates:
            cause = f"`{goal}` has no rate, so its points ask for nothing"
            yield Fault(("split", goal), cause, f"add `rates.{goal}`", in_key=True)
    if card.rates and not any(card.split.values()):
        yield Fault(("rates",), "there are no points to divide", "add a `split`")
    if card.split and not card.chapters:
        yield Fault(("split",), "divided goals join the last chapter", "add a chapter")
    if card.ending and not card.chapters:
        yield Fault(("ending",), "a campaign with no chapters is never won", "add a chapter")
    for index, chapter in enumerate(card.chapters):
        divided = (card.split or card.rates) and index == len(card.chapters) - 1
        if not (chapter.goals or chapter.nemeses or divided):
            cause = "the chapter has no goal, so it is over as it opens"
            yield Fault(("chapters", index), cause, "give it `goals` or `nemeses`")


def nemesis(card: Nemesis, content: Content) -> Iterator[Fault]:
    for index, omen in enumerate(card.omens):
        for fault in (*loops.rules(omen, content), *latecomer(omen, content)):
            yield fault.under("omens", index)
    for word, weakness in card.weaknesses.items():
        yield from (fault.under("weaknesses", word) for fault in monstrous(weakness.rules))
    for index, (earlier, later) in enumerate(pairwise(card.omens), 1):
        if later.day < earlier.day:
            yield Fault(("omens", index, "day"), "the omens must be in the order of their days")
