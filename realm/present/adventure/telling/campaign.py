"""Time, the campaign, the nemesis, quests and wagers."""

from realm.adventure import events as e
from realm.adventure.campaigns import campaign
from realm.adventure.settlements.wagers import DUELS
from realm.present.adventure.goals import aims
from realm.present.adventure.telling.context import Tellers, TellingContext
from realm.present.adventure.voice import flavour, headed, styled
from realm.prose.encounters import task_text
from realm.prose.rules import rules_text
from realm.prose.words import count, sentence
from realm.terminal.text import Line

TELLERS = Tellers()
# Dawn counts the days that are left once they are this few.
_PRESSING = 5

_FAILURES = {
    "late": "its time has run out",
    "escort_lost": "your charge is lost",
    "abandoned": "you have given it up",
}
_PRIZES = {"gold": "as much again", "rumour": "a rumour", "card": "a card"}
_WAGERS = {
    "won": ("good", "You win at {}."),
    "lost": ("warn", "You lose at {}."),
    "draw": ("", "{} is drawn, and you keep your stake."),
}


@TELLERS.of(e.ChapterOpened)
def _chapter(tale: TellingContext, event: e.ChapterOpened) -> list[Line]:
    game, content = tale.game, tale.voice.content
    story = campaign.chapters(game)
    chapter = story[event.index]
    title = f"Chapter {event.index + 1}: {chapter.name}" if len(story) > 1 else chapter.name
    lines: list[Line] = [[("title", f"{title}. "), ("", chapter.text)]]
    if event.nemesis:
        nemesis = content.nemesis[event.nemesis]
        lines.append([("foe", f"{nemesis.name}. "), ("dim", nemesis.text)])
    if event.index == game.state.chapter and (asked := aims(tale.voice, game)):
        last = game.state.last_day
        aim = "To win" if event.index == len(story) - 1 else "To go on"
        lines.append(headed(f"By day {last}" if last else aim, f"{', and '.join(asked)}.", "gold"))
    return lines


@TELLERS.of(e.Dawn)
def _dawn(tale: TellingContext, event: e.Dawn) -> list[Line]:
    last = tale.game.state.last_day
    line = [("gold", f"Day {event.day} dawns.")]
    if last is not None and (left := last - event.day + 1) <= _PRESSING:
        line.append(("warn", " It is the last." if left == 1 else f" {left} days are left."))
    return [line]


@TELLERS.of(e.Dusk)
def _dusk(tale: TellingContext, event: e.Dusk) -> list[Line]:
    lesson = " Other things walk the wild now, and lurking monsters prowl."
    return [[("magenta", "Night falls."), ("dim", lesson if tale.first("time", "dusk") else "")]]


@TELLERS.of(e.OmenStruck)
def _omen(tale: TellingContext, event: e.OmenStruck) -> list[Line]:
    content = tale.voice.content
    nemesis = content.nemesis[event.nemesis]
    omen = nemesis.omens[event.index]
    lines: list[Line] = [headed("An omen", omen.text, "bad")]
    if omen.rules:
        rules = " ".join(rules_text(content, omen.rules))
        lines.append(headed(f"Until you slay {nemesis.name}", rules, "warn"))
    return lines


@TELLERS.of(e.LairRevealed)
def _lair(tale: TellingContext, event: e.LairRevealed) -> list[Line]:
    voice, place = tale.voice, event.clearing
    where = f" is at {voice.place(tale.game, place)}, danger {tale.game.danger(place)}."
    return [[("", "The lair of "), ("foe", voice.name("nemesis", event.nemesis)), ("", where)]]


@TELLERS.of(e.WeaknessRevealed)
def _weakness(tale: TellingContext, event: e.WeaknessRevealed) -> list[Line]:
    content = tale.voice.content
    nemesis = content.nemesis[event.nemesis]
    weakness = nemesis.weaknesses[event.weakness]
    rules = " ".join(rules_text(content, weakness.rules))
    return [headed("A weakness", weakness.text, "good"), headed(nemesis.name, rules, "foe")]


@TELLERS.of(e.NemesisSlain)
def _slain(tale: TellingContext, event: e.NemesisSlain) -> list[Line]:
    nemesis = tale.voice.content.nemesis[event.nemesis]
    return [[("good", f"That is the end of {nemesis.name}! "), ("", nemesis.ending)]]


@TELLERS.of(e.Ended)
def _ended(tale: TellingContext, event: e.Ended) -> list[Line]:
    game = tale.game
    if event.reason == "goals":
        ending = tale.voice.content.campaign[game.state.campaign].ending
        return [[("good", f"All is done, in {count(game.day, 'day')}. "), ("", ending)]]
    if event.reason == "time":
        return [styled("bad", "The last night ends, with the work undone.")]
    return [styled("bad", f"The road ends here, on day {game.day}.")]


@TELLERS.of(e.QuestBegan)
def _quest(tale: TellingContext, event: e.QuestBegan) -> list[Line]:
    voice, game, place = tale.voice, tale.game, event.clearing
    quest = voice.content.quest[event.card]
    where = f"{voice.place(game, place)} (danger {game.danger(place)})" if place else ""
    limit = f", by day {event.last_day}" if event.last_day else ""
    task = sentence(task_text(voice.content, quest, where) + limit)
    return [[("gold", f"{quest.name}. "), ("", task), *tale.prose("quest", event.card)]]


@TELLERS.of(e.QuestAdvanced)
def _advanced(tale: TellingContext, event: e.QuestAdvanced) -> list[Line]:
    quest = tale.voice.content.quest[event.card]
    if quest.task == "cull":
        return [headed(quest.name, f"{event.progress} of {quest.count} slain.", "gold")]
    return [headed(quest.name, f"you have it. Now back to {tale.voice.town}.", "gold")]


@TELLERS.of(e.QuestDone)
def _done(tale: TellingContext, event: e.QuestDone) -> list[Line]:
    quest = tale.voice.content.quest[event.card]
    return [styled("good", f"Quest done: {quest.name}!"), *flavour(quest.ending)]


@TELLERS.of(e.QuestFailed)
def _failed(tale: TellingContext, event: e.QuestFailed) -> list[Line]:
    name = tale.voice.name("quest", event.card)
    return [styled("bad", f"Quest failed: {name}, for {_FAILURES[event.why]}.")]


@TELLERS.of(e.WagerBegan)
def _wager(tale: TellingContext, event: e.WagerBegan) -> list[Line]:
    game = tale.voice.name("game", event.game)
    stake = f"staking {event.stake} gold to win {_PRIZES[event.prize]}"
    return [[("", f"You sit down to {game}, {stake}. "), ("dim", "To give up, type concede.")]]


@TELLERS.of(e.WagerEnded)
def _wager_end(tale: TellingContext, event: e.WagerEnded) -> list[Line]:
    style, text = _WAGERS[event.outcome]
    return [styled(style, text.format(tale.voice.name("game", event.game)))]


@TELLERS.of(e.Swapped)
def _swapped(tale: TellingContext, event: e.Swapped) -> list[Line]:
    voice = tale.voice
    old, new = (voice.name(DUELS[event.game], card) for card in (event.old, event.new))
    return [f"You put {new} in place of {old} in your {voice.name('game', event.game)} deck."]
