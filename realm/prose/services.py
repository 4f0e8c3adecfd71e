"""The words that help leaves out, because the packs have no such service or card."""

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
    "games": "wager wagers stake concede swap decks `deck` `tidy` autoplay `sit` `decline` "
    "`challenge` `games`",
    "library": "read library",
    "works": "build",
}
# The moves, commands and topics that need a card of some kind.
_CARDS = {
    "monster": """
        monster monsters foe foes fight fights fighting combat forecast flight flee attack attacks
        `take` ambush avoid sneak sneaking raid `try` `focus` `round` auto odds `plan` `plans` loot
        drop drops armor heft weapon weapons damage standoff lurkers guardians slain slaying kill
        kills keyword keywords approaches routs defeats statuses `actions` grounds
    """,
    "nemesis": "nemesis lair omen omens lieutenant lieutenants `stand` `yield`",
    "spell": "spell spells `cast` `study`",
    "ally": "hireling hirelings hire hiring dismiss wage wages companion",
    "item": "item items gear equip unequip equipped slots `use` `give` potion treasure treasures",
    "quest": "quest quests `accept` `abandon`",
    "trap": "trap traps",
    "traveller": "traveller travellers",
    "faction": "faction factions",
    "boon": "curse curses",
    "perk": "perk perks",
    "trait": "trait traits",
    "background": "backgrounds",
    "talent": "talents `do`",
    "person": "`people` `talk` `ask`",
    "weather": "weather",
    "season": "seasons",
    "path": "crossings",
}
# Phrases of sentences that are worth keeping: without this word, each reads as that.
ASIDES = {
    ", and restore spells": ("spell", ""),
    " and restores your spells": ("spell", ""),
    ", and spells": ("spell", ""),
    "cast spells, ": ("spell", ""),
    "avoid traps, ": ("trap", ""),
    " and sneak past more": ("monster", ""),
    "equipped and ": ("item", ""),
    ", or let the drops lapse": ("monster", ""),
    " or a traveller's offer": ("traveller", ""),
    ", a quest, your nemesis or gear that you hunt": ("nemesis", " or a quest"),
    ", talents, traits and hirelings": ("hireling", ", talents and so on"),
    " the nemesis,": ("nemesis", ""),
    ", sites and factions": ("faction", " and sites"),
    " lair,": ("nemesis", ""),
    " if the last hero dies, or": ("monster", ""),
    ", and whoever has none left dies at once": ("monster", ""),
    "`rest` or a potion mends": ("potion", "`rest` mends"),
    "Wounds outlast a fight: ": ("monster", "Wounds last until a "),
    " and great kills": ("monster", ""),
    ", discovery and kill": ("monster", " and discovery"),
    "level gained, quest and great treasure": ("item", "quest"),
    " share a deal and a fight": ("monster", " share a deal"),
    "from {t.name}'s board or ": ("board", ""),
    ", and draw your hand back up": ("cycle", ""),
    ", deal, fight or blow": ("monster", " or deal"),
    " | fight | blow": ("monster", ""),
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
    for kind, told in _CARDS.items():
        words |= set() if content.table(kind) else set(told.split())
    if not (content.deck or any(hero.deck for hero in content.hero.values())):
        words |= set() if content.item else {"`hand`", "`deck`", "draft", "`pick`", "cycle"}
    words |= set() if content.settings.levels.xp else {"levels", "`learn`"}
    words |= set() if any(person.rival for person in content.person.values()) else {"rival"}
    # These two are everyday words as well.
    return frozenset(f"`{word}`" if word in ("read", "build") else word for word in words)


def is_absent(content: Content, word: str) -> bool:
    """Of a move, a command or a topic."""
    return not absent(content).isdisjoint((word, f"`{word}`"))


def without_asides(content: Content, text: str) -> str:
    gone = absent(content)
    for aside, (word, instead) in ASIDES.items():
        text = text.replace(aside, instead) if word in gone else text
    return text


def trimmed(content: Content, text: str) -> str:
    """Our own prose, without the sentences that speak of what is absent."""
    gone = absent(content)
    return " ".join(
        sentence
        for sentence in _SENTENCE_END.split(without_asides(content, text))
        if not any({word, word.strip("`")} & gone for word in _WORD.findall(sentence.lower()))
    )
