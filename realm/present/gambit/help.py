"""Help on every rule and card of Goblin Gambit."""

from functools import partial

from realm.model.content import Content
from realm.present.blocks import Block, prose
from realm.present.gambit.position import places_text
from realm.present.tavern.suits import CARDS
from realm.present.tavern.topics import Rules, Topic
from realm.present.text import headed
from realm.prose.playing_cards import SUIT_NAMES, card_name
from realm.prose.words import capital, series
from realm.tavern.cards import FACES, JOKER, REDS, VALUE
from realm.tavern.gambit.lines import SPELLS

_RULES = {
    "turn": (
        "Each turn, cast one of your spells on a row or a column. The spell and the three cards "
        "are discarded, the line is refilled, and you take the next spell."
    ),
    "spells": (
        "The aces, twos and threes are the spells. Each has three places: as many as its value "
        "for cards of its own colour, and the rest for the other colour. So 2H takes two red "
        "cards and one black, and AS takes one black and two red."
    ),
    "penalty": (
        "A card that gets no place adds its value to your penalty: J is 11, Q 12 and K 13. The "
        "cheapest are left over, unless you name others: `cast 2H row1 penalty 9C`."
    ),
    "figures": (
        "J, Q and K are figures. A figure takes a place only under a spell of its own suit; "
        "under any other it is a penalty, and leaves its place free."
    ),
    "jokers": "A joker (JK) takes any free place, so it is never a penalty.",
    "winning": (
        "Cast all twelve spells to win. You lose as soon as the penalty is above the limit, "
        "which may be {limits}."
    ),
    "table": (
        "The numbers beside each row and under each column are what each of your spells would "
        "cost there. Figures are starred. `moves` gives every cost in words."
    ),
    "tactics": (
        "Figures that stay on the grid block your lines, so it is often right to pay for one "
        "early. Keep a spell for a figure of its suit, and spend threes when a line suits them. "
        "Six cards stay on the grid at the end: let them be figures."
    ),
}
_SYNONYMS = {
    "spell": "spells",
    "places": "spells",
    "figure": "figures",
    "joker": "jokers",
    "limit": "winning",
    "line": "turn",
}
_OVERVIEW = ("winning", "turn", "spells", "penalty", "figures", "jokers")


def topics(content: Content) -> dict[str, Topic]:
    settings = content.settings.gambit
    limits = series(map(str, sorted({settings.limit, *settings.limits})), "or")
    more = "table, tactics, or any card, such as 2H"
    rules = Rules(_RULES, {"limits": limits}).topics(content, "gambit", _SYNONYMS, _OVERVIEW, more)
    return {card.lower(): partial(_card, card) for card in CARDS} | rules


def _card(card: str) -> list[Block]:
    if card == JOKER:
        return prose([_RULES["jokers"]])
    suit = SUIT_NAMES[card[-1]]
    if card in SPELLS:
        text = f"a spell with places for {places_text(card)}. Its figures must be {suit}s."
    elif card in FACES:
        kind = "a head villager" if card in REDS else "a boss goblin"
        text = f"{kind}. It costs {VALUE[card]} unless a {suit} spell places it."
    else:
        kind = "a villager. It takes a red" if card in REDS else "a goblin. It takes a black"
        text = f"{kind} place, or costs {VALUE[card]}."
    return prose([headed(capital(card_name(card)), text)])
