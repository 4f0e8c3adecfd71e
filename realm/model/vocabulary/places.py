"""The terms for named places, ways of travelling, weather and seasons."""

from realm.model.facts import WILD, Fact
from realm.model.land import Terrain
from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm, Need
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

_WORLD = ("world",)
_PATHS = Need("kind of path", "the pack a [path.ID]", lambda c: c.path)

TRIGGERS |= {
    "camp": Trigger(
        _WORLD, "When the hero rests in a clearing that is not safe.", "on making camp",
        Fact("nobody makes camp in Town", WILD),
    ),
    "weather": Trigger(
        _WORLD, "When the weather changes. It is about the new weather.",
        "when the weather changes",
    ),
    "season": Trigger(
        _WORLD, "When one season gives way to the next, which it is about.",
        "as the season turns", morning=True,
    ),
    "feast": Trigger(
        _WORLD, "At the dawn of a feast day. It is about the season.", "on a feast day",
        morning=True,
    ),
}  # fmt: skip

CONDITIONS["world"] |= {
    "region": ConditionTerm(
        "The hero is in this region.", ("in {name}", "outside {name}"), "region"
    ),
    "site": ConditionTerm(
        "The hero is in the clearing of this site.", ("at {name}", "away from {name}"), "site"
    ),
    "clearing": ConditionTerm(
        "The hero's clearing has this word on its region's card.",
        ("at the {name}", "away from the {name}"), "name",
    ),
    "mapped": ConditionTerm(
        "This region or site is on the map.",
        ("once {name} is on the map", "until {name} is on the map"), "region|site",
    ),
    "visited": ConditionTerm(
        "A hero has entered this region.",
        ("once you reach {name}", "until you reach {name}"), "region",
    ),
    "looked": ConditionTerm(
        "A hero has looked at this sight.",
        ("once you look at {name}", "until you look at {name}"), "sight",
    ),
    "safe": ConditionTerm("The hero's clearing is safe.", ("in a safe place", "in the wild")),
    "weather": ConditionTerm(
        "This is today's weather.", ("in {name}", "except in {name}"), "weather"
    ),
    "season": ConditionTerm("It is this season.", ("in {name}", "except in {name}"), "season"),
    "feast": ConditionTerm("It is a feast day.", ("on a feast day", "except on a feast day")),
}  # fmt: skip

EFFECTS["sheet"] |= {
    "flight": EffectTerm("cross any path freely, even a closed one", needs=_PATHS),
    "boat": EffectTerm("cross water freely, even in flood", needs=_PATHS),
    "scent": EffectTerm(
        ("prowlers scent you from {n} clearing{s} further",
         "prowlers must be {n} clearing{s} nearer to scent you"),
        number=True, signed=True,
    ),
}  # fmt: skip

EFFECTS["world"] |= {
    "reveal": EffectTerm(
        "learn the way to {name}", "It puts a region or a site on the map.", "region|site",
        once=True,
    ),
    "carry": EffectTerm(
        "be carried to {name}", "To a site, or a region's first clearing, laid if need be.",
        "region|site", ends=lambda card, _: isinstance(card, Terrain),
    ),
    "weather": EffectTerm(
        "the weather turns to {name}", "For the rest of the day.", "weather", sets_off="weather"
    ),
}  # fmt: skip
