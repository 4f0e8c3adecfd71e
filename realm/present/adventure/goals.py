"""How the game stands: goals, health, the hour and the score."""

from itertools import chain

from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.sheet import hit_points, holds, measure
from realm.adventure.rules.context import Context
from realm.adventure.sieges import milestones
from realm.adventure.sieges.ways import by_nemesis
from realm.model.rules import Clause, Condition, leaves
from realm.model.sieges import Milestone
from realm.model.vocabulary import TESTS
from realm.model.vocabulary.scenes import is_secret
from realm.present.adventure import wares
from realm.present.adventure.milestones import deed, next_step, strength
from realm.present.blocks import Block, Meter, Prose
from realm.present.text import Text, headed, styled
from realm.present.voice import Voice
from realm.prose.conditions import comparison, goal_text
from realm.prose.words import capital, hit_points_text, series

# What a counted goal is called, where the condition's own word would puzzle.
_LABELS = {
    "allies": "hirelings",
    "ring": "regions out",
    "worn": "armor worn",
    "freed": "regions won back",
}
_SCORE_PARTS = {
    "kills": "Monsters slain",
    "treasures": "Great treasures",
    "levels": "Levels gained",
    "days": "Days to spare",
}


def undoing(game: Adventure, foe: str) -> str:
    """What is asked about a nemesis."""
    return "put an end to" if foe in by_nemesis(game.content) else "slay"


def demand(voice: Voice, game: Adventure, heading: str) -> list[Text]:
    """What the chapter asks, in a line. A day limit takes the place of the heading."""
    enemy, last = nemesis.at_large(game), game.state.last_day
    if game.state.war.won_on:
        return [headed(heading, "finish, when you are ready for the ending.", "gold")]
    aims = [aim(voice, game, goal) for goal in campaign.closing_goals(game)]
    aims = list(dict.fromkeys(aims))
    amounts = [text.removeprefix("have ") for text in aims if text.startswith("have ")]
    asked = [f"{undoing(game, enemy.card)} {voice.name('nemesis', enemy.card)}"] if enemy else []
    asked += [text for text in aims if not text.startswith("have ")]
    asked += [f"have {series(amounts)}"] if amounts else []
    first = [deed(each) for each in milestones.pending(game)]
    before = f" First, {first[0]}. The journal has the rest." if first else ""
    line = headed(f"By day {last}" if last else heading, f"{', and '.join(asked)}.{before}", "gold")
    return [line] if asked else []


def own_words(game: Adventure, goal: Clause) -> str:
    for chapter in campaign.chapters(game)[game.state.chapter :][:1]:
        return dict(zip(chapter.goals, chapter.aims, strict=False)).get(goal, "").rstrip(".")
    return ""


def aim(voice: Voice, game: Adventure, goal: Clause) -> str:
    """A goal in its author's words, or else in the game's."""
    own = own_words(game, goal)
    return own or goal_text(voice.content, goal).replace("have at least ", "have ")


def met(game: Adventure, goal: Clause) -> bool:
    heroes = game.living() or game.state.heroes
    return bool(game.state.war.won_on) or any(holds(game, Context(h), (goal,)) for h in heroes)


def _meter(voice: Voice, game: Adventure, goal: Clause) -> Meter | None:
    """For a goal that is counted up to."""
    if not isinstance(goal, Condition) or not goal.op or comparison(goal)[0] != ">=":
        return None
    if is_secret(voice.content, goal):
        return None
    best = max(measure(game, Context(hero), goal) for hero in game.living() or game.state.heroes)
    named = goal.ref and voice.name(TESTS[goal.word].ref, goal.ref)
    label = own_words(game, goal) or named or _LABELS.get(goal.word, goal.word)
    return Meter(label, best, comparison(goal)[1], "good" if met(game, goal) else "gold")


def _line(text: str, done: bool) -> Block:
    return Prose(headed("Done" if done else "To do", f"{text}.", "good" if done else "gold"))


def _milestone(voice: Voice, game: Adventure, milestone: Milestone, brief: bool) -> list[Block]:
    if milestone.id in game.state.war.reached:
        return [_line(deed(milestone), True)]
    if milestone not in milestones.pending(game):
        return []
    told = [deed(milestone)]
    if not brief:
        told += [] if game.state.ending else [milestone.text.rstrip(".")]
        if held := strength(voice.content, milestone):
            foe = voice.name("nemesis", milestone.nemesis)
            told.append(f"Until then, {foe} has: {held.rstrip('.')}")
    counted = [*milestones.divided(game, milestone)]
    counted += [] if brief else dict.fromkeys(leaves(milestone.if_))
    meters = (_meter(voice, game, goal) for goal in counted)
    return [_line(". ".join(told), False), *filter(None, meters)]


def checklist(voice: Voice, game: Adventure, brief: bool = False) -> list[Block]:
    enemy = game.state.nemesis
    last = enemy and f"{undoing(game, enemy.card)} {voice.name('nemesis', enemy.card)}"
    goals = [b for each in milestones.in_play(game) for b in _milestone(voice, game, each, brief)]
    goals += [_line(last, enemy.slain)] if enemy and last else []
    goals += [
        _meter(voice, game, goal) or _line(aim(voice, game, goal), met(game, goal))
        for goal in campaign.closing_goals(game)
    ]
    if step := next_step(voice, game):
        goals.append(Prose(headed("Next", step, "title")))
    return [Prose(styled("title", "Goals:")), *goals] if goals else []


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


def health(game: Adventure, hero: Adventurer, ally: Hireling | None = None) -> tuple[int, int]:
    """Hit points left and in all, of a hero or their hireling. A fight under way knows best."""
    identity, battle = ally.id if ally else hero.card, game.state.battle
    fighters = battle.fight.members() if battle else []
    for one in chain(fighters, wares.lined_up(game, hero) if ally else ()):
        if one.identity == identity:
            return max(0, one.hp - one.wounds), one.hp
    most = hit_points(game, hero)
    return max(0, most - hero.wounds) * hero.alive, most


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
    pending = milestones.pending(game)
    sums = [goal for each in pending for goal in milestones.divided(game, each)]
    left_to_do = [
        f"{m.label} {m.value}/{m.most}"
        if (m := _meter(voice, game, goal))
        else aim(voice, game, goal)
        for goal in (*campaign.closing_goals(game), *sums)
        if not met(game, goal)
    ] + ["nemesis"] * bool(nemesis.at_large(game))
    # A narrow bar shows only the first few.
    in_all = len(left_to_do) + len(pending) - sum(not met(game, goal) for goal in sums)
    parts += [f"{in_all} goals left"] if in_all > 2 or pending else []
    return [*parts, *left_to_do, f"danger {game.danger(hero.place)}"]
