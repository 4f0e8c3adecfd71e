"""Time, chapters, the nemesis and the ending."""

from realm.adventure import events as e
from realm.adventure.campaigns import campaign
from realm.adventure.campaigns import nemesis as nemeses
from realm.adventure.sieges.epilogue import epilogue
from realm.present.adventure import goals
from realm.present.adventure.position import Position
from realm.present.adventure.words import PageParts, Telling, tells
from realm.present.blocks import Passage, Prose
from realm.present.text import Text, headed, styled
from realm.prose.rules import rules_text, weakness_text
from realm.prose.words import count, paragraphs

# Dawn counts the days that are left once they are this few.
_PRESSING = 5


def ending(position: Position) -> PageParts:
    game, tally = position.game, position.state.tally
    level = max(hero.level for hero in game.state.heroes)
    rank = f"Level {level}, " * bool(game.settings.levels.xp)
    slain = f"{count(tally['kills'], 'monster')} slain, " * bool(game.content.monster)
    deeds = (
        f"{rank}{slain}"
        f"{count(tally['discoveries'], 'discovery', 'discoveries')}, {tally['fame']} fame, "
        f"{tally['gold']} gold."
    )
    undone = [] if game.outcome(0) == "won" else goals.checklist(position.voice, game)
    parts = ", ".join(f"{part.lower()} {points}" for part, points in goals.score_rows(game))
    score = Prose([("gold", f"Score: {campaign.score(game)}. "), ("dim", f"Points: {parts or 0}.")])
    fates = [headed(entry.name, entry.text) for entry in epilogue(game)]
    after = [Passage("Afterwards", fates)] if fates else []
    return PageParts("The end", [*after, Prose(deeds), *undone, score])


@tells(e.ChapterOpened)
def _chapter(telling: Telling, event: e.ChapterOpened) -> list[Text]:
    game, content = telling.game, telling.voice.content
    story = campaign.chapters(game)
    chapter = story[event.index]
    title = f"Chapter {event.index + 1}: {chapter.name}" if len(story) > 1 else chapter.name
    lines: list[Text] = [[("title", f"{title}. "), ("", chapter.text)]]
    if event.nemesis:
        nemesis = content.nemesis[event.nemesis]
        lines.append([("foe", f"{nemesis.name}. "), ("dim", nemesis.text)])
    aim = "To win" if event.index == len(story) - 1 else "To go on"
    current = event.index == game.state.chapter
    return lines + (goals.demand(telling.voice, game, aim) if current else [])


@tells(e.Dawn)
def _dawn(telling: Telling, event: e.Dawn) -> list[Text]:
    last = telling.game.state.last_day
    line = [("gold", f"Day {event.day} dawns.")]
    if last is not None and (left := last - event.day + 1) <= _PRESSING:
        line.append(("warn", " It is the last." if left == 1 else f" {left} days are left."))
    return [line]


@tells(e.Dusk)
def _dusk(telling: Telling, event: e.Dusk) -> list[Text]:
    lesson = " Other things walk the wild now, and lurking monsters prowl."
    lesson *= bool(telling.game.content.monster)
    return [[("title", "Night falls."), ("dim", lesson if telling.first("time", "dusk") else "")]]


@tells(e.OmenStruck)
def _omen(telling: Telling, event: e.OmenStruck) -> list[Text]:
    content = telling.voice.content
    nemesis = content.nemesis[event.nemesis]
    omen = nemesis.omens[event.index]
    lines: list[Text] = [headed("An omen", omen.text, "bad")]
    if omen.rules:
        rules = " ".join(rules_text(content, omen.rules))
        until = f"Until you {goals.undoing(telling.game, nemesis.id)} {nemesis.name}"
        lines.append(headed(until, rules, "warn"))
    return lines


@tells(e.LairRevealed)
def _lair(telling: Telling, event: e.LairRevealed) -> list[Text]:
    voice, place = telling.voice, event.clearing
    where = f" is at {voice.place(telling.game, place)}, danger {telling.game.danger(place)}."
    return [[("", "The lair of "), ("foe", voice.name("nemesis", event.nemesis)), ("", where)]]


@tells(e.WeaknessRevealed)
def _weakness(telling: Telling, event: e.WeaknessRevealed) -> list[Text]:
    content = telling.voice.content
    nemesis = content.nemesis[event.nemesis]
    weakness = nemesis.weaknesses[event.weakness]
    rules = " ".join(weakness_text(content, nemesis.name, weakness.rules))
    return [headed("A weakness", weakness.text, "good"), rules]


@tells(e.NemesisSlain)
def _slain(telling: Telling, event: e.NemesisSlain) -> list[Text]:
    nemesis = telling.voice.content.nemesis[event.nemesis]
    return [[("good", f"That is the end of {nemesis.name}! "), ("", nemesis.ending)]]


@tells(e.Ended)
def _ended(telling: Telling, event: e.Ended) -> list[Text]:
    game = telling.game
    if game.state.story.ending:
        return []
    if event.reason == "goals":
        ending = telling.voice.content.campaign[game.state.campaign].ending
        return [[("good", f"All is done, in {count(game.day, 'day')}. "), ("", ending)]]
    if event.reason == "time":
        foe = nemeses.at_large(game)
        triumph = paragraphs(game.content.nemesis[foe.card].triumph) if foe else []
        return [styled("bad", "The last night ends, with the work undone."), *triumph]
    return [styled("bad", f"The road ends here, on day {game.day}.")]
