"""How the game stands: goals, health, the hour and the score."""

from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.fights.muster import recruit_party
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import hit_points, holds, measure
from realm.adventure.rules.context import Context
from realm.combat.fight import Fight
from realm.model.rules import Clause, Condition
from realm.present.blocks import Block, Meter, Prose
from realm.present.text import Text, headed, styled
from realm.present.voice import Voice
from realm.prose.conditions import comparison, goal_text
from realm.prose.words import capital, hit_points_text, series

# What a counted goal is called, where the condition's own word would puzzle.
_LABELS = {"allies": "hirelings", "ring": "regions out", "worn": "armor worn"}
_SCORE_PARTS = {
    "kills": "Monsters slain",
    "treasures": "Great treasures",
    "levels": "Levels gained",
    "days": "Days to spare",
}


def aims(voice: Voice, game: Adventure) -> list[str]:
    """What the chapter asks, as things to do."""
    enemy = nemesis.at_large(game)
    slay = [f"slay {voice.name('nemesis', enemy.card)}"] if enemy else []
    asked = [aim(voice, goal) for goal in campaign.goals(game)]
    amounts = [text.removeprefix("have ") for text in asked if text.startswith("have ")]
    others = [text for text in asked if not text.startswith("have ")]
    return slay + others + ([f"have {series(amounts)}"] if amounts else [])


def aim(voice: Voice, goal: Clause) -> str:
    return goal_text(voice.content, goal).replace("have at least ", "have ")


def _met(game: Adventure, goal: Clause) -> bool:
    return any(holds(game, Context(hero), (goal,)) for hero in game.living() or game.state.heroes)


def _meter(voice: Voice, game: Adventure, goal: Clause) -> Meter | None:
    """For a goal that is counted up to."""
    if not isinstance(goal, Condition) or not goal.op or comparison(goal)[0] != ">=":
        return None
    best = max(measure(game, Context(hero), goal) for hero in game.living() or game.state.heroes)
    label = voice.name("faction", goal.ref) if goal.ref else _LABELS.get(goal.word, goal.word)
    return Meter(label, best, comparison(goal)[1], "good" if _met(game, goal) else "gold")


def checklist(voice: Voice, game: Adventure) -> list[Block]:
    def line(text: str, met: bool) -> Block:
        return Prose(headed("Done" if met else "To do", f"{text}.", "good" if met else "gold"))

    enemy = game.state.nemesis
    slay = [line(f"slay {voice.name('nemesis', enemy.card)}", enemy.slain)] if enemy else []
    return slay + [
        _meter(voice, game, goal) or line(aim(voice, goal), _met(game, goal))
        for goal in campaign.goals(game)
    ]


def score_rows(game: Adventure) -> list[tuple[str, str]]:
    parts, difficulty = campaign.score_parts(game), game.content.difficulty[game.state.difficulty]
    rows = [(_SCORE_PARTS.get(part, capital(part)), str(n)) for part, n in parts.items() if n]
    return rows + ([(difficulty.name, f"× {difficulty.score}%")] if difficulty.score != 100 else [])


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


def status(voice: Voice, game: Adventure) -> list[Text]:
    state, hero = game.state, game.hero
    left, most = health(game, hero)
    day = f"{game.day}/{state.last_day}" if state.last_day else str(game.day)
    who = "" if voice.solo else f"{voice.who(hero.card)} "
    parts: list[Text] = [
        f"Day {day} {time_of_day(game)}",
        styled("bad" if 3 * left <= most else "", who + hit_points_text(left, most)),
        f"gold {state.tally['gold']}",
    ]
    left_to_do = [
        f"{m.label} {m.value}/{m.most}" if (m := _meter(voice, game, goal)) else aim(voice, goal)
        for goal in campaign.goals(game)
        if not _met(game, goal)
    ] + ["nemesis"] * bool(nemesis.at_large(game))
    # A narrow bar shows only the first few.
    parts += [f"{len(left_to_do)} goals left"] if len(left_to_do) > 2 else []
    return [*parts, *left_to_do, f"danger {game.danger(hero.place)}"]
