"""The position outside a fight. The options beneath it say what each move would do."""

from realm.adventure.campaigns import quests
from realm.adventure.encounters import sites
from realm.adventure.encounters.encounter import traveller_met
from realm.adventure.heroes.sheet import bonus, notice
from realm.adventure.journeys.exploring import secrets_at
from realm.model.characters import STATS
from realm.present.adventure import goals
from realm.present.adventure.position import Position
from realm.present.adventure.shops import why_not
from realm.present.adventure.voice import headed, joined, percent, styled
from realm.prose.encounters import choice_gist, labelled, quest_gist
from realm.prose.words import count, hit_points_text, possessive, sentence, series
from realm.terminal.text import Line, Span


def scene(sight: Position) -> list[Line]:
    return _SCENES[sight.question](sight)


def cards_at_hand(sight: Position) -> list[tuple[str, str]]:
    """The kind and id of each card whose offers the player is weighing."""
    if sight.question == "meet":
        card = sight.state.agenda[-1].cards[0]
        return [("quest" if card in sight.content.quest else "traveller", card)]
    here = sight.state.sites.get(sight.hero.place, ()) if sight.question == "move" else ()
    return [("site", token.card) for token in here]


def whose(sight: Position) -> list[Span]:
    """With several heroes, who is being asked."""
    return (
        []
        if sight.voice.solo
        else [("hero", f"{possessive(sight.voice.who(sight.hero.card))} move. ")]
    )


def _roaming(sight: Position) -> list[Line]:
    return [_heading(sight), *_features(sight)]


def _heading(sight: Position) -> Line:
    voice, game, place = sight.voice, sight.game, sight.hero.place
    line = [*whose(sight), ("title", voice.place(game, place))]
    if terrain := game.terrain(place):
        land = sight.content.terrain[terrain]
        danger = "safe" if game.safe(place) else f"danger {game.danger(place)}"
        line += [("", ", "), (land.colour, land.name.lower()), ("", f", {danger}")]
    left, most = goals.health(game, sight.hero)
    line += [
        ("", f". Day {game.day}, {goals.time_of_day(game)}. "),
        ("bad" if 3 * left <= most else "", hit_points_text(left, most)),
    ]
    # A plain screen has no bar.
    gold = f", {sight.state.tally['gold']} gold" if voice.screen.plain else ""
    return [*line, ("", f"{gold}.")]


def _features(sight: Position) -> list[Line]:
    voice, game, state, hero = sight.voice, sight.game, sight.state, sight.hero
    place = hero.place
    lines: list[Line] = []
    if waiting := sight.lurking(place):
        lines.append(headed("Here, if you stay", f"{waiting}.", "bad"))
    if opened := sites.open_sites(game, place):
        lines.append(
            headed("Here", f"{series(voice.name('site', t.card) for t in opened)}.", "gold")
        )
    for typed, (site, name) in sites.services(game, hero).items():
        if f"choose {typed}" not in sight.legal:
            lines.append(_closed(sight, typed, site.choices[name].text))
    for den in state.dens.get(place, ()):
        hoard = sight.content.site[den.card].hoard if den.kind == "site" else ()
        held = " ".join(
            [f"held by {voice.foes(den.foes)}.", *labelled(sight.content, "Hoard", hoard)]
        )
        lines.append(headed(voice.name(den.kind, den.card), held, "foe"))
    wits = notice(game, hero)
    for secret in secrets_at(game, place).values():
        short = f" It takes Wits {secret.wits}; you have {wits}." if secret.wits > wits else ""
        lines.append([*headed("A clue", secret.clue, "gold"), ("dim", short)])
    for key in quests.sought_at(game, place):
        lines.append(headed(voice.name("quest", key), "this is the place to search.", "gold"))
    return lines


def _closed(sight: Position, typed: str, text: str) -> Line:
    return styled("dim", f"{text.rstrip('.')}? {why_not(sight, f'choose {typed}')}")


def signpost(sight: Position) -> Line:
    """Every path in brief, for a screen too crowded for the options' details."""
    parts: list[Span] = []
    for place in sight.game.neighbours(sight.hero.place):
        risk = sight.risk(place)
        if waiting := sight.lurking(place):
            parts.append(("bad" if waiting.fatal else "foe", f"{place} ({risk.danger}, foes)"))
        elif risk.safe:
            parts.append(("dim", f"{place} (safe)"))
        else:
            empty = "quiet" if risk.empty == 1 else percent(risk.empty)
            parts.append(("dim", f"{place} ({risk.danger}, {empty})"))
    return [("dim", "Paths (danger, empty): "), *joined(parts, " ")]


def _approach(sight: Position) -> list[Line]:
    foes = sight.voice.foes(sight.state.agenda[-1].cards)
    return [
        [*whose(sight), ("title", "You are unseen, a few steps from "), ("foe", foes), ("", ".")]
    ]


def _loot(sight: Position) -> list[Line]:
    drops = series(map(str, sight.state.agenda[-1].drops))
    # The rule is worth a line until the hero has had some practice.
    lesson = " Each pays for one card from your hand, of no higher class or rarity."
    rule = lesson if sight.hero.level < 3 else ""
    if more := bonus(sight.game, sight.hero, "loot"):
        rule += f" Yours count as {more:+} class."
    return [[*headed("Drops", f"{drops}.", "gold"), ("dim", rule)]]


def _meeting(sight: Position) -> list[Line]:
    card = sight.state.agenda[-1].cards[0]
    name = sight.voice.name("encounter", card)
    if card in sight.content.quest:
        quest = sight.content.quest[card]
        notes = labelled(sight.content, "Failure", quest.penalty)
        if bar := why_not(sight, f"accept {card}"):
            # No option is there to say what it asks.
            notes = [sentence(quest_gist(sight.content, quest)), *notes, bar]
        return [[*whose(sight), ("title", f"Take up {name}? "), ("", " ".join(notes).strip())]]
    gold = sight.state.tally["gold"]
    lines: list[Line] = [
        [*whose(sight), ("title", f"What do you say to {name}?"), ("", f" You have {gold} gold.")]
    ]
    for typed, choice in traveller_met(sight.game).choices.items():
        if f"choose {typed}" not in sight.legal:
            offer = f"{choice.text.rstrip('.')} ({choice_gist(sight.content, choice)})"
            lines.append(_closed(sight, typed, offer))
    return lines


def _level(sight: Position) -> list[Line]:
    gift = "a stat to raise" if sight.state.agenda[-1].cards[0] in STATS else "a perk"
    return [[*whose(sight), ("title", f"Level {sight.hero.level}: choose {gift}.")]]


def _draft(sight: Position) -> list[Line]:
    return [[*whose(sight), ("title", "Pick a card for your gear deck.")]]


def _ending(sight: Position) -> list[Line]:
    tally = sight.state.tally
    level = max(hero.level for hero in sight.state.heroes)
    deeds = (
        f"Level {level}, {count(tally['kills'], 'monster')} slain, "
        f"{count(tally['discoveries'], 'discovery', 'discoveries')}, {tally['fame']} fame, "
        f"{tally['gold']} gold."
    )
    return [
        deeds,
        *([] if sight.state.ending == "goals" else goals.checklist(sight.voice, sight.game)),
    ]


_SCENES = {
    "move": _roaming,
    "approach": _approach,
    "loot": _loot,
    "meet": _meeting,
    "level": _level,
    "draft": _draft,
    "wager": lambda _sight: [],
    "": _ending,
}
