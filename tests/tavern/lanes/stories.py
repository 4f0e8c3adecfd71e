"""Stacked games with cards of the tests' own, each named for what it does."""

from realm.prose.lanes import KEYWORDS
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import SLOT, Creature, LanesState, Side
from tests.helpers import content_from
from tests.tavern.duels import play


def card(key, effects="", *, cost=1, attack=0, health=0, ritual=0, keywords=()):
    return (
        f'[lanes_card.{key}]\nname = "{key.title()}"\ncost = {cost}\nritual = {ritual}\n'
        f"attack = {attack}\nhealth = {health}\nkeywords = {list(keywords)}\n"
        f"effects = [{effects}]\n"
    )


def creature(key, effects="", **fields):
    """Attack 3 and health 5, unless it says otherwise."""
    return card(key, effects, **{"attack": 3, "health": 5, **fields})


CARDS = "".join(
    [
        creature("dummy"),
        creature("gnat", attack=1, health=1),
        creature("giant", cost=9, attack=8, health=8),
        creature("tall-tale"),
        creature("idol", ritual=2),
        creature("raptor", keywords=["flying", "stalk", "flank"]),
        *(creature(keyword, keywords=[keyword]) for keyword in KEYWORDS),
        creature("herald", '{ to = "partner", attack = 1, health = 2 }'),
        creature("bomb", '{ when = "death", to = "facing", damage = 2 }', health=1),
        creature("martyr", '{ when = "death", blast = 9 }', health=1),
        creature("leech", '{ when = "raid", life = 2 }'),
        creature("ghoul", '{ when = "lane_death", to = "self", attack = 1 }'),
        creature("mason", '{ when = "turn_start", barrier = 1 }'),
        creature("priest", '{ when = "turn_end", control = true, ritual = 1 }'),
        card("spark", '{ to = "enemy", damage = 2 }'),
        card("fork", '{ to = "enemy", damage = 1 }, { to = "facing", damage = 1 }'),
        card("hail", '{ to = "enemies", damage = 1 }'),
        card("quake", '{ to = "all", damage = 1 }'),
        card("salve", '{ to = "friends", heal = 3 }'),
        card("wither", '{ to = "enemy", attack = -5 }'),
        card("wings", '{ to = "friend", grant = "flying" }'),
        card("doom", '{ to = "enemy", destroy = true }'),
        card("gust", '{ to = "enemy", recall = true }'),
        card("sap", "{ strip = 9 }"),
        card("arrows", "{ blast = 5 }"),
        card("pact", "{ life = -2, draw = 1 }"),
        card("ale", "{ energy = 2 }", cost=0),
        card("spade", "{ exhume = 1 }"),
        card("bell", "{ tension = 1 }"),
        '[lanes_deck.mixed]\nname = "Mixed"\n[lanes_deck.mixed.cards]\n',
        *(f"{key} = 2\n" for key in (*KEYWORDS, "spark", "ghoul", "gust")),
    ]
)
ENERGY = 5


def side(layout, **counters):
    """`slots / hand / deck, top first / abyss`. A slot is `o1=card` or `o1=card:health`."""
    placed, hand, deck, abyss = (part.split() for part in (layout + "///").split("/")[:4])
    slots = [None] * len(SLOT)
    for entry in placed:
        slot, _, rest = entry.partition("=")
        key, _, health = rest.partition(":")
        it = content_from(CARDS).lanes_card[key]
        slots[SLOT[slot]] = Creature(
            key, it.attack, int(health or it.health), it.health, it.keywords, entered=0
        )
    deck = deck[::-1] if layout.count("/") > 1 else ["dummy"] * 5
    cards = sorted([*hand, *deck, *abyss, *(it.card for it in slots if it)])
    made = Side(tuple(cards), deck, hand, slots, 20, 4, ENERGY, ENERGY, abyss=abyss)
    for name, value in counters.items():
        setattr(made, name, value)
    return made


def duel(own, enemy="", *moves, lanes=(None, None, None), ours=(), theirs=(), tension=0):
    """A game in seat 0's main phase, after these moves."""
    sides = [side(own, **dict(ours)), side(enemy, **dict(theirs))]
    game = Lanes(content_from(CARDS), LanesState(sides, lanes, 0, 0, turn=9, tension=tension))
    play(game, *moves)
    return game


def row(game, seat, field="health"):
    """A field of each of the seat's creatures, by slot."""
    slots = game.state.sides[seat].slots
    return {name: getattr(slots[slot], field) for name, slot in SLOT.items() if slots[slot]}


def base(game, seat):
    """Barrier and life."""
    return game.state.sides[seat].barrier, game.state.sides[seat].life
