"""A settlement's services, and what a change of fortune does to them."""

from collections.abc import Iterable

from realm.model.content import Content
from realm.model.settings import Service
from realm.model.settlements import Fortune
from realm.prose.words import names, series

_SERVICES: dict[Service, str] = {
    "market": "market",
    "hirelings": "hirelings",
    "healer": "healer",
    "rumours": "rumours",
    "board": "quest board",
    "games": "card games",
    "teacher": "teacher",
    "library": "library",
    "works": "road gang",
}


def services_text(content: Content, services: Iterable[Service], last: str = "and") -> str:
    offered = [_SERVICES[each] for each in services if content.settings.town.offers(each)]
    return series(offered, last) if offered else ""


def fortune_gist(content: Content, card: Fortune) -> str:
    """`prices 15% lower, no library`; empty if only the description changes."""
    change, shut = card.prices - 100, services_text(content, card.closes, "or")
    parts = [f"prices {abs(change)}% {'higher' if change > 0 else 'lower'}"] if change else []
    parts += [f"{names(content, 'ware', card.wares)} for sale"] if card.wares else []
    parts += [f"no {shut}"] if shut else []
    return ", ".join(parts + ["no longer safe"] * (not card.safe))
