"""The chapter's goals, and the bottom bar that tracks them."""

from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.fights.muster import recruit_party
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import hit_points, measure
from realm.combat.fight import Fight
from realm.model.rules import Condition
from realm.present.adventure.voice import Voice, headed
from realm.prose.conditions import comparison, goal_text
from realm.prose.words import count, hit_points_text, series
from realm.terminal.layout import cells, cut, flat
from realm.terminal.text import Line

# What the bar calls a counted goal, where the condition's own word would puzzle.
_LABELS = {"allies": "hirelings", "ring": "regions out", "worn": "armor worn"}


def aims(voice: Voice, game: Adventure) -> list[str]:
    """What the chapter asks, as things to do."""
    threat = nemesis.at_large(game)
    slay = [f"slay {voice.name('nemesis', threat.card)}"] if threat else []
    asked = [aim(voice, goal) for goal in campaign.goals(game)]
    amounts = [text.removeprefix("have ") for text in asked if text.startswith("have ")]
    others = [text for text in asked if not text.startswith("have ")]
    return slay + others + ([f"have {series(amounts)}"] if amounts else [])


def aim(voice: Voice, goal: Condition) -> str:
    return goal_text(voice.content, goal).replace("have at least ", "have ")


def progress(game: Adventure, goal: Condition) -> tuple[bool, str]:
    """Whether a goal holds, and `3/10` for one that is counted."""
    values = [measure(game, hero, goal) for hero in game.living() or game.state.heroes]
    op, amount = comparison(goal)
    counted = goal.op and op == ">="
    return any(map(goal.met_by, values)), f"{max(values)}/{amount}" if counted else ""


def checklist(voice: Voice, game: Adventure) -> list[Line]:
    threat = game.state.threat
    asked = [(aim(voice, goal), *progress(game, goal)) for goal in campaign.goals(game)]
    if threat:
        asked.insert(0, (f"slay {voice.name('nemesis', threat.card)}", threat.slain, ""))
    return [
        headed("Done" if met else "To do", f"{text} ({tally})." if tally else f"{text}.", style)
        for text, met, tally in asked
        for style in ["good" if met else "gold"]
    ]


def time_of_day(game: Adventure) -> str:
    turns = game.settings.adventure.turns_per_day
    turn = (game.state.turn - 1) % turns
    if game.night:
        return "night"
    return ("morning", "noon", "evening")[turn * 3 // (turns - 1)]


def health(game: Adventure, hero: Adventurer) -> tuple[int, int]:
    """Hit points left and in all, which a fight under way knows better than the hero's sheet."""
    if battle := game.state.battle:
        for who, profile in enumerate(battle.fight.roster.profiles):
            if profile.hero and profile.recruit.card == hero.card:
                return battle.fight.hp_left(who), profile.hp
    most = hit_points(game, hero)
    return max(0, most - hero.wounds) * hero.alive, most


def hirelings_health(game: Adventure, hero: Adventurer) -> list[tuple[int, int]]:
    """Hit points left and in all for each of a hero's hirelings, as a fight here has them."""
    battle = game.state.battle
    members = battle.fight.members() if battle else []
    if not any(one.role == "hero" and one.card == hero.card for one in members):
        fight = Fight(tuple(recruit_party(game, hero)), (), 1)
        fight.line_up()
        members = fight.members()
    at = next(n for n, one in enumerate(members) if one.role == "hero" and one.card == hero.card)
    return [(max(0, one.hp - one.wounds), one.hp) for one in members[at + 1 :][: len(hero.allies)]]


def status(voice: Voice, game: Adventure) -> str:
    """The longest form that fits."""
    state, hero = game.state, game.hero
    left, most = health(game, hero)
    day = f"{game.day}/{state.last_day}" if state.last_day else str(game.day)
    who = "" if voice.solo else f"{voice.who(hero.card)} "
    gold, danger = state.tally["gold"], game.danger(hero.place)
    goals = [_tracked(voice, game, goal) for goal in campaign.goals(game)]
    goals += ["nemesis"] if nemesis.at_large(game) else []
    wanted = [goal for goal in goals if goal]
    head = f"{who}{hit_points_text(left, most)} | gold {gold} | danger {danger}"
    fewer = [
        [*wanted[:n], count(len(wanted) - n, "more goal")] for n in range(len(wanted) - 1, 0, -1)
    ]
    initials = flat(cut([("", who)], 3))
    terse = f"D{day} {initials}{left}/{most}hp G{gold} !{danger}"
    forms = [
        (f"Day {day} {time_of_day(game)} | {head}", wanted),
        (f"Day {day} | {head}", wanted),
        *((f"Day {day} | {head}", some) for some in fewer),
        (f"Day {day} | {head}", [count(len(wanted), "goal")] if wanted else []),
        (f"Day {day} | {head}", []),
    ]
    bars = (f"{start} | {', '.join(rest)}" if rest else start for start, rest in forms)
    return next((bar for bar in bars if cells(bar) < voice.screen.width), terse)


def _tracked(voice: Voice, game: Adventure, goal: Condition) -> str:
    """A goal that is still to be met."""
    met, tally = progress(game, goal)
    if met:
        return ""
    if not tally:
        return aim(voice, goal)
    label = voice.name("faction", goal.ref) if goal.ref else _LABELS.get(goal.word, goal.word)
    return f"{label} {tally}"
