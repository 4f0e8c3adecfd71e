"""The words that help leaves out, because the packs have no such service."""

import re

from realm.model.content import Content, derived
from realm.model.settings import Service

# The moves, commands and topics of each. Sites trade, and quests are met on the road, regardless.
_WORDS: dict[Service, str] = {
    "market": "restocks",
    "hirelings": "hire hiring",
    "healer": "healer `heal`",
    "rumours": "rumour rumours rumor",
    "board": "board",
    "games": "wager wagers stake concede swap decks",
    "library": "read library",
    "works": "build",
}
_SENTENCE_END = re.compile(r"(?<=\.) ")
_WORD = re.compile(r"`[a-z]+`|[a-z]+")


@derived
def absent(content: Content) -> frozenset[str]:
    """A word in backquotes is absent only as a move, and may still be used in prose."""
    rules, places = content.settings.town, content.settlement.values()
    lacking = {service for service in _WORDS if not rules.offers(service)}
    lacking |= {s for s in ("library", "works") if not any(s in p.services for p in places)}
    words = {word for service in lacking for word in _WORDS[service].split()}
    if lacking >= {"hirelings", "rumours", "games"}:
        words.add("tavern")
    if "market" in lacking and not any(site.wares for site in content.site.values()):
        words |= {"market", "buy", "sell", "unload"}
    if not (any(p.choices for p in places) or any(h.choices for h in content.holding.values())):
        words |= {"`visit`", "streets"} if lacking >= {"library", "works"} else {"`visit`"}
    if not any(place.region for place in places):
        words |= {"settlements", "`settlement`", "signpost", "signposts"}
    words |= set() if content.holding else {"`found`", "holdings", "`holding`"}
    words |= set() if content.tale else {"tales", "`tale`"}
    # These two are everyday words as well.
    return frozenset(f"`{word}`" if word in ("read", "build") else word for word in words)


def is_absent(content: Content, word: str) -> bool:
    """Of a move, a command or a topic."""
    return not absent(content).isdisjoint((word, f"`{word}`"))


def trimmed(content: Content, text: str) -> str:
    """Our own prose, without the sentences that speak of what is absent."""
    gone = absent(content)
    return " ".join(
        sentence
        for sentence in _SENTENCE_END.split(text)
        if not any({word, word.strip("`")} & gone for word in _WORD.findall(sentence.lower()))
    )
