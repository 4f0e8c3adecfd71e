"""Format 1 to format 2. It works on JSON data alone, so that later classes cannot change it."""

import json
from importlib.resources import files
from typing import Any

from realm.storage.saves.document import Document


def migrate(document: Document) -> Document:
    document["state"] = _state(document["game"], document["state"])
    # The fields that format 1's events had, which are what its marks cover.
    events = files(__package__) / "format_1_events.json"
    document["history"]["event_fields"] = json.loads(events.read_bytes())
    return document


def _state(game: str, state: Any) -> Any:
    if game == "fight":
        _fight(state["fight"])
    return _adventure(state) if game == "adventure" else state


def _fight(fight: Document) -> None:
    fight["statuses"] = {name: fight.pop(name) for name in ("stun", "poison", "ambush")}


def _adventure(state: Document) -> Document:
    world = state["world"]
    world["land"] = {key: world.pop(key) for key in ("tiles", "clearings", "paths")}
    state["agenda"] = [_task(task) for task in state["agenda"]]
    state["nemesis"] = state.pop("threat")
    town = state.pop("town")
    state["wager_day"] = town.pop("wager_day")
    state["settlements"] = {"town": town}
    if state["wager"]:
        [(game, inner)] = [(game, inner) for game, inner in state["wager"].items() if inner]
        state["wager"] = {"game": game, "state": _state(game, inner)}
    allies = [ally for hero in state["heroes"] for ally in hero["allies"]]
    for serial, ally in enumerate(allies, 1):
        ally["serial"] = serial
    state["joined"] = len(allies)
    if battle := state["battle"]:
        _fight(battle["fight"])
        heroes = [state["heroes"][number] for number in battle["party"]]
        identities = (identity for hero in heroes for identity in _identities(hero))
        for recruit, identity in zip(battle["fight"]["party"], identities, strict=False):
            recruit["identity"] = identity
    return state


def _identities(hero: Document) -> list[str]:
    """Format 1 matched hirelings to fighters by position."""
    return [hero["card"], *(f"{ally['card']}#{ally['serial']}" for ally in hero["allies"])]


def _task(task: Document) -> Document:
    """Format 1 gave every task the same fields."""
    kind, cards = task["kind"], task["cards"]
    where = {"party": task["party"], "place": task["place"]}
    own: Document = {}
    match kind:
        case "approach":
            own = {**where, "foes": cards}
        case "meet" if cards:
            own = {**where, "card": cards[0]}
        case "meet":
            kind, own = "arrive", where
        case "summon":
            own = {"foes": cards}
        case "loot":
            own = {"party": task["party"], "drops": task["drops"]}
        case "level" | "draft":
            own = {"offers": cards}
        case "wager":
            own = {"game": cards[0], "prize": task["prize"]}
    return {"kind": kind, "hero": task["hero"], **own}
