"""The milestones on the way to a nemesis, and what to do next."""

from attrs import evolve

from realm.adventure.campaigns import nemesis
from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import holds, measure
from realm.adventure.rules.context import Context
from realm.adventure.sieges import milestones, ways
from realm.model.content import Content
from realm.model.rules import Condition
from realm.model.sieges import Milestone
from realm.present.voice import Voice
from realm.prose.rules import rules_text
from realm.prose.words import capital, series

# Where each goal that can be divided is to be had.
_SOURCES = {
    "fame": "win fame, by quests and good turns",
    "notoriety": "earn notoriety, by dark deeds",
    "gold": "fill your purse",
    "treasures": "raid a guarded site, for a great treasure",
    "discoveries": "explore and search, for discoveries",
    "quests": "finish quests, which are posted on boards",
}


def deed(milestone: Milestone) -> str:
    """Its name, to go within a sentence."""
    return _within(milestone.name)


def _within(order: str) -> str:
    return order[:1].lower() + order[1:].rstrip(".")


def strength(content: Content, milestone: Milestone) -> str:
    """What the nemesis has for as long as this is pending."""
    foe, key = content.nemesis[milestone.nemesis], Condition("pending", milestone.id)
    rules = tuple(
        evolve(rule, if_=tuple(clause for clause in rule.if_ if clause != key))
        for rule in content.monster[foe.monster].rules
        if key in rule.if_
    )
    return " ".join(rules_text(content, rules))


def waiting(game: Adventure) -> str:
    """When a way will open that lacks only the end of a trait. Empty if there is none."""
    hero, days = game.hero, dict[str, int]()
    passing = {Condition("trait", key, negated=True): last for key, last in hero.traits.items()}
    for way in ways.heard(game):
        lasts = [
            passing.get(clause) if isinstance(clause, Condition) else None
            for clause in ways.lacking(game, Context(hero), way)
        ]
        if lasts and all(lasts):
            days[way.name] = max(filter(None, lasts)) + 1
    if not days:
        return ""
    day = min(days.values())
    names = series([name for name in days if days[name] == day], "or")
    if day > (game.state.last_day or day):
        return f"it is too late to try {names} again"
    return f"wait until day {day} to try {names} again"


def _undone(game: Adventure) -> list[str]:
    """The next step of each way that is heard of."""
    context, steps = Context(game.hero), list[str]()
    for way in ways.heard(game):
        steps += [_within(s.text) for s in way.steps if not holds(game, context, s.if_)][:1]
    return steps


def next_step(voice: Voice, game: Adventure) -> str:
    """Empty unless a nemesis with milestones is at large."""
    foe = nemesis.at_large(game)
    if not (foe and milestones.in_play(game)) or game.state.ending:
        return ""
    name, left = voice.name("nemesis", foe.card), milestones.pending(game)
    if not foe.lair and not left:
        return f"find the lair of {name}. A rumour will tell."
    if foe.lair and (not left or foe.lair == game.home):
        ready = [
            way.name
            for way in ways.heard(game)
            if any(not ways.lacking(game, Context(hero), way) for hero in game.living())
        ]
        if not ready and (wait := waiting(game)):
            return f"{wait}. Or fight {name}, at {voice.place(game, foe.lair)}."
        how = f", to fight or to try {series(ready, 'or')}" if ready else ""
        others = _undone(game) if game.focused and not ready else []
        return "; or ".join([*others, f"face {name}, at {voice.place(game, foe.lair)}{how}."])
    steps = []
    if leads := list(milestones.leads(game)):
        lead = min(leads, key=lambda each: game.danger(each.place))
        where = f"{voice.place(game, lead.place)}, danger {game.danger(lead.place)}"
        what = "be rid of" if lead.kind == "lieutenant" else "follow up"
        steps.append(f"{what} {voice.name(lead.kind, lead.card)}, at {where}")
    sums = [
        goal
        for each in left
        for goal in milestones.divided(game, each)
        if isinstance(goal, Condition) and not milestones.is_met(game, goal)
    ]
    if sums:
        least = min(sums, key=lambda goal: measure(game, Context(game.hero), goal) / goal.amount)
        steps.append(_SOURCES[least.word])
    if not steps and game.focused:
        steps = _undone(game)
    if not steps and (game.state.war.held or game.state.war.threatened):
        steps.append(f"win back the regions that {name} is taking")
    if steps:
        return f"{'; or '.join(steps)}."
    day = nemesis.next_omen_day(game)
    return "grow stronger." + (f" {capital(name)} moves again on day {day}." if day else "")
