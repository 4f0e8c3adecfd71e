"""Settlements and their fortunes, the holdings that heroes found, and tales."""

from __future__ import annotations

from typing import Annotated

from attrs import Factory

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, error, listed
from realm.model.encounters import Choice, Ring
from realm.model.fields import (
    MOVE_WORDS,
    AllyId,
    Copies,
    Count,
    Entry,
    FactionId,
    ItemId,
    QuestId,
    Range,
    Ref,
    Traits,
    Word,
)
from realm.model.rules import WorldConditions, WorldEffects
from realm.model.settings import Service, TavernGame

TOWN = "town"
# What Town has if no pack says otherwise.
USUAL_SERVICES: tuple[Service, ...] = ("market", "hirelings", "healer", "rumours", "board", "games")
THRIVING, BESIEGED, FALLEN = "thriving", "besieged", "fallen"

WareId = Annotated[str, Ref("item|spell")]
Prices = Annotated[int, Range(10, 1000)]

# The service that each field stocks, and whether that service has nothing to offer without it.
_STOCK: dict[str, tuple[Service, bool]] = {
    "market": ("market", False),
    "wares": ("market", False),
    "hirelings": ("hirelings", False),
    "quests": ("board", False),
    "game": ("games", False),
    "tales": ("library", True),
}


@frozen(kw_only=True)
class Errand(Choice):
    """A settlement's offer, which takes a turn."""

    service: Annotated[
        Service | None, "It is offered only while this service is open: `teacher` for a lesson."
    ] = None


@frozen(kw_only=True, repr=False, eq=False)
class Settlement(Entry):
    """A safe place with services. The id `town` is Town, whose `name`, `text` and `faction` are
    also those of `[settings.town]`."""

    traits = Traits(reserved=(*(word for word in MOVE_WORDS if word != TOWN), "lair"))

    region: Annotated[
        Annotated[str, Ref("region")] | None,
        "The region that it lies in. With `copies = 0` and no place of its own, each game hides "
        "it anew. Town has none.",
    ] = None
    clearing: Annotated[Word | None, "Its clearing there. Left out: the first."] = None
    ring: Annotated[Ring, "How many regions out from Town it is hidden; at least 2."] = 2
    always: Annotated[bool, "Every game hides it. Otherwise it is drawn by lot."] = False
    faction: Annotated[FactionId | None, "Whose standing sets its prices."] = None
    prices: Annotated[Prices, "Its prices for wares, hirelings and healing, in percent."] = 100
    services: Annotated[tuple[Service, ...], "What it offers."] = USUAL_SERVICES
    market: Annotated[
        dict[WareId, Copies], "The deck that fills its stalls. Left out: the common one."
    ] = Factory(dict)
    wares: Annotated[tuple[WareId, ...], "Always on sale, besides the stalls."] = ()
    hirelings: Annotated[
        dict[AllyId, Copies], "The deck that fills its tavern. Left out: the common one."
    ] = Factory(dict)
    quests: Annotated[
        tuple[QuestId, ...], "What its board may post. Left out: those with `board = true`."
    ] = ()
    game: Annotated[TavernGame | None, "Its favourite card game, which pays double."] = None
    tales: Annotated[tuple[Annotated[str, Ref("tale")], ...], "What its library has."] = ()
    choices: Annotated[dict[Word, Errand], "What else there is to do here."] = Factory(dict)
    besieged: Annotated[str, "Prose for it while it is besieged."] = ""
    fallen: Annotated[str, "Prose for it once it has fallen."] = ""

    def in_supply(self) -> bool:
        return True

    @error
    def _has_a_place(self, packs: Packs) -> Flaws:
        if self.id == TOWN:
            given = {"region": self.region, "clearing": self.clearing, "always": self.always}
            for key in (key for key, on in (given | {"ring": self.ring != 2}).items() if on):
                yield Flaw((key,), "Town is always in the middle", "leave this out", in_key=True)
        elif self.region is None:
            yield Flaw((), "the settlement lies nowhere", "give it a `region`")
        elif self.ring < 2:
            yield Flaw(("ring",), "the first ring is on every map already", "write 2 or more")
        elif region := packs.table("region").get(self.region):
            known = region.clearings
            if self.clearing and self.clearing not in known:
                cause = f"`{self.region}` has no clearing `{self.clearing}`"
                fix = f"its clearings are {listed(known)}"
                yield Flaw(("clearing",), cause, fix, (self.clearing, known))
            first = next(s for s in packs.table("settlement").values() if s.region == self.region)
            if first.id != self.id:
                cause = f"`{first.id}` lies in `{self.region}` already"
                yield Flaw(("region",), cause, "give each settlement a region of its own")

    @error
    def _stocks_its_services(self, _: Packs) -> Flaws:
        for key, (service, needed) in _STOCK.items():
            if getattr(self, key) and service not in self.services:
                cause = f"`{key}` is for the service `{service}`, which it lacks"
                yield Flaw((key,), cause, f'add "{service}" to `services`', in_key=True)
            elif needed and service in self.services and not getattr(self, key):
                yield Flaw(("services",), f"its {service} has nothing to offer", f"add `{key}`")
        for word, choice in self.choices.items():
            if choice.service and choice.service not in self.services:
                fix = f'add "{choice.service}" to `services`'
                yield Flaw(("choices", word, "service"), "it lacks that service", fix)
        if "teacher" in self.services and all(
            c.service != "teacher" for c in self.choices.values()
        ):
            fix = 'give a choice `service = "teacher"`'
            yield Flaw(("services",), "its teacher has nothing to offer", fix)


@frozen(kw_only=True, repr=False, eq=False)
class Fortune(Entry):
    """A state of one settlement, besides thriving, besieged and fallen. Its `text` describes the
    place while it lasts."""

    traits = Traits(
        way_in="bring it about with a `fortune` effect", reserved=(THRIVING, BESIEGED, FALLEN)
    )

    of: Annotated[str, Ref("settlement"), "Whose fortune it is."]
    closes: Annotated[tuple[Service, ...], "The services that are shut."] = ()
    prices: Annotated[Prices, "Its usual prices are scaled by this percentage."] = 100
    wares: Annotated[tuple[WareId, ...], "On sale only while it lasts."] = ()
    safe: Annotated[bool, "If not, the clearing is dealt like the wild. Town always is."] = True

    @error
    def _changes_what_is_there(self, packs: Packs) -> Flaws:
        if self.of == TOWN and not self.safe:
            yield Flaw(("safe",), "Town is always safe", "leave this out")
        if place := packs.table("settlement").get(self.of):
            for index, service in enumerate(self.closes):
                if service not in place.services:
                    yield Flaw(("closes", index), f"`{self.of}` has no `{service}` to close")
            if self.wares and ("market" in self.closes or "market" not in place.services):
                yield Flaw(("wares",), "no market is open to sell them", "leave them out")


@frozen(kw_only=True, repr=False, eq=False)
class Holding(Entry):
    """A stage of the heroes' own seat, which makes its clearing safe. A game has one seat."""

    cost: Annotated[Count, "The gold that it takes, besides a turn."]
    grows_from: Annotated[
        Annotated[str, Ref("holding")] | None,
        "The stage that it replaces. Left out: it is founded in an empty clearing.",
    ] = None
    if_: Annotated[WorldConditions, "It can be built only while these hold."] = ()
    do: Annotated[WorldEffects, "What building it brings."] = ()
    each_dawn: Annotated[WorldEffects, "What it brings each dawn, wherever the heroes are."] = ()
    choices: Annotated[dict[Word, Choice], "What to do there; each takes a turn."] = Factory(dict)

    def in_supply(self) -> bool:
        return True

    @error
    def _can_be_founded(self, packs: Packs) -> Flaws:
        stages, seen, stage = packs.table("holding"), {self.id}, self.grows_from
        while stage is not None and stage in stages and stage not in seen:
            seen.add(stage)
            stage = stages[stage].grows_from
        if stage == self.id:
            fix = "leave `grows_from` out of the first stage"
            yield Flaw(("grows_from",), "it grows from itself, so it is never founded", fix)


@frozen(kw_only=True, repr=False, eq=False)
class Tale(Entry):
    """Word of things worth hunting for. Each hero can learn it once."""

    cards: Annotated[tuple[ItemId, ...], "The cards that it shuffles into the gear deck."]
    price: Annotated[Count, "What a library asks for it."] = 0

    def in_supply(self) -> bool:
        return True

    @error
    def _adds_gear(self, packs: Packs) -> Flaws:
        if not self.cards:
            yield Flaw(("cards",), "the tale adds nothing", "name an item")
        for index, key in enumerate(self.cards):
            if (item := packs.table("item").get(key)) and item.great:
                yield Flaw(("cards", index), "no gear deck may hold a great treasure")


class SettlementKinds:
    """Settle the land: cities and their fortunes, the heroes' holding, and tales."""

    settlement: dict[str, Settlement]
    fortune: dict[str, Fortune]
    holding: dict[str, Holding]
    tale: dict[str, Tale]
