"""The rival names a prize and a day, walks there, and takes it if it still lies there."""

from typing import Any

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.journeys.places import remove_den
from realm.adventure.people import prizes
from realm.adventure.people.directory import is_about, leader, note, regard
from realm.adventure.people.events import Raced
from realm.adventure.people.state import Race
from realm.adventure.rules.context import Context
from realm.model.people import LOYAL

_TRIGGERS = {"named": "race", "won": "race_won", "lost": "race_lost"}


def draw(game: BaseAdventure) -> None:
    people = game.state.people
    rivals = sorted(key for key, person in game.content.person.items() if person.rival)
    if people.rival not in rivals:
        people.rival = game.state.streams["people"].choice(rivals) if rivals else None
        people.race = None


def _competes(game: BaseAdventure, key: str) -> bool:
    walk = game.state.people.walks.get(key)
    abroad = walk is not None and walk.resumes is not None and not leader(game, key)
    return abroad and is_about(game, game.hero, key) and regard(game, key) < LOYAL


def _tell(game: BaseAdventure, race: Race, stage: Any, earlier: int) -> None:
    key = game.state.people.rival
    assert key is not None
    game.say(Raced(key, stage, race.kind, race.card, race.place, race.due, earlier))


def _announce(game: BaseAdventure, race: Race, stage: str) -> None:
    people = game.state.people
    _tell(game, race, stage, people.won + people.lost)
    people.won += stage == "won"
    people.lost += stage == "lost"
    if stage == "lost":
        _take(game, race)
    if stage in _TRIGGERS and people.rival:
        hero = game.hero if game.hero.alive else game.living()[0]
        game.fire(Context(hero, other=people.rival), _TRIGGERS[stage])


def finish(game: BaseAdventure, stage: str) -> None:
    """End the race as `won`, `lost` or `off`."""
    people = game.state.people
    if (race := people.race) and people.rival:
        rivalry = game.content.person[people.rival].rival
        assert rivalry is not None
        people.race, people.next_race = None, game.day + rivalry.rest
        people.prizes[f"{race.kind}/{race.card}/{race.place}"] = None
        _announce(game, race, stage)


def _take(game: BaseAdventure, race: Race) -> None:
    if race.kind == "quest":
        quests.fail(game, game.living()[0], race.card, "late")
        return
    for den in game.state.dens.get(race.place, ()):
        if (den.kind, den.card) == ("site", race.card):
            remove_den(game, race.place, den)


def judge(game: BaseAdventure) -> None:
    """End a race whose prize no longer lies there, or whose rival no longer wants it."""
    people = game.state.people
    if not (race := people.race) or not people.rival:
        return
    if (race.kind, race.card, race.place) not in prizes.lying(game):
        failed = race.kind == "quest" and game.state.journal[race.card].status == "failed"
        finish(game, "off" if failed else "won")
    elif not _competes(game, people.rival):
        finish(game, "off")


def put_off(game: BaseAdventure, days: int) -> None:
    people = game.state.people
    people.next_race = max(people.next_race, game.day + days)
    if people.race:
        people.race = evolve(people.race, due=people.race.due + days)


def dawn(game: BaseAdventure) -> None:
    people = game.state.people
    if people.rival is None:
        return
    judge(game)
    lying = {"/".join(prize): prize for prize in prizes.lying(game)}
    people.prizes = {name: people.prizes.get(name, game.day) for name in lying}
    if race := people.race:
        _run(game, people.rival, race)
    elif game.day >= people.next_race and _competes(game, people.rival):
        _name_a_prize(game, people.rival, lying)


def _run(game: BaseAdventure, key: str, race: Race) -> None:
    """Nothing is taken from under a hero's nose."""
    watched = any(hero.place == race.place for hero in game.living())
    if game.day == race.due - 1:
        _announce(game, race, "last_day")
    elif game.day >= race.due and game.state.people.walks[key].place == race.place and not watched:
        spared = prizes.can_be_spared(game, (race.kind, race.card, race.place))
        finish(game, "lost" if spared else "off")


def _name_a_prize(game: BaseAdventure, key: str, lying: dict[str, prizes.Prize]) -> None:
    people, person = game.state.people, game.content.person[key]
    assert person.rival is not None
    stale = sorted(
        (seen, name)
        for name, seen in people.prizes.items()
        if seen is not None and game.day - seen >= person.rival.patience
    )
    prize = next((lying[n] for _, n in stale if prizes.can_be_spared(game, lying[n])), None)
    if prize is None:
        return
    away = game.state.world.distances([prize[2]])
    # Time for the nearest hero to walk there, with a day in hand.
    turns = min(away.get(hero.place, 0) for hero in game.living()) + 1
    fair = -(-turns // game.settings.adventure.turns_per_day) + 1
    own = -(-away.get(people.walks[key].place, 0) // person.pace)
    people.race = Race(*prize, game.day + max(person.rival.warning, fair, own))
    note(game, key, heard_of=True)
    _announce(game, people.race, "named")
