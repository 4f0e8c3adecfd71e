"""Statuses that monsters keep on the map."""

from collections import Counter
from collections.abc import Mapping, Sequence

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.state import Battle, Den
from realm.adventure.statuses.events import Afflicted
from realm.adventure.statuses.state import Sufferer
from realm.combat.recruit import Recruit
from realm.model.rules import Effect, Power, Rule

# A clearing, and the card of a den there, or "" for what prowls.
Group = tuple[str, str]


def _groups(game: BaseAdventure, place: str) -> dict[Group, tuple[str, ...]]:
    dens = {(place, den.card): den.foes for den in game.state.dens.get(place, ())}
    return dens | {(place, ""): game.state.lurkers.get(place, ())}


def _borne(game: BaseAdventure, group: Group, foes: Sequence[str]) -> list[dict[str, int]]:
    """For each of these monsters, its statuses and their last days. Twins take theirs in order."""
    known = [one for one in game.state.charges.afflicted if (one.place, one.den) == group]
    queues = {card: iter([one for one in known if one.card == card]) for card in foes}
    return [dict(one.statuses) if (one := next(queues[card], None)) else {} for card in foes]


def _write(
    game: BaseAdventure, group: Group, foes: Sequence[str], borne: Sequence[dict[str, int]]
) -> None:
    """Replace what is known of these kinds of monster in a group."""
    spent = game.state.charges
    kept = [one for one in spent.afflicted if (one.place, one.den) != group or one.card not in foes]
    pairs = zip(foes, borne, strict=True)
    spent.afflicted = (
        *kept,
        *(Sufferer(*group, card, tuple(has.items())) for card, has in pairs if has),
    )


def _last_day(game: BaseAdventure, status: str) -> int:
    return game.day + (game.content.status[status].days or 1) - 1


def afflicted(
    game: BaseAdventure, place: str, den: Den | None, foes: list[Recruit]
) -> list[Recruit]:
    """The monsters of a fight, with rules that give them their statuses as it starts."""
    borne = _borne(game, (place, den.card if den else ""), [one.card for one in foes])
    return [
        evolve(one, powers=one.powers + tuple(map(_giving, has))) if has else one
        for one, has in zip(foes, borne, strict=True)
    ]


def _giving(status: str) -> Power:
    return Power("status", status, Rule(when="fight_start", do=(Effect("status", status),)))


def _takes(game: BaseAdventure, card: str, has: dict[str, int], status: str) -> bool:
    immune = {*game.content.monster[card].tags} & {*game.content.status[status].immune}
    return not immune and has.get(status, 0) < _last_day(game, status)


def within_reach(
    game: BaseAdventure, origin: str, status: str, steps: int
) -> dict[Group, tuple[str, ...]]:
    """The groups so near in which some monster could be given a status, or given it for longer."""
    return {
        group: foes
        for place in game.state.world.distances([origin], steps)
        for group, foes in _groups(game, place).items()
        if any(
            _takes(game, card, has, status)
            for card, has in zip(foes, _borne(game, group, foes), strict=True)
        )
    }


def lay(game: BaseAdventure, origin: str, status: str, steps: int) -> None:
    last = _last_day(game, status)
    for group, foes in within_reach(game, origin, status, steps).items():
        borne, taken = _borne(game, group, foes), []
        for card, has in zip(foes, borne, strict=True):
            if _takes(game, card, has, status):
                has[status] = last
                taken.append(card)
        _write(game, group, foes, borne)
        game.say(Afflicted(group[0], tuple(taken), status, last))


def outlast(game: BaseAdventure, battle: Battle) -> None:
    """Those who live through a fight keep their old statuses, and any new ones with `days`."""
    fight, group = battle.fight, (battle.place, battle.den.card if battle.den else "")
    known = game.content.status
    lasting = {key for _, key in fight.roster.held if key in known and known[key].days}
    if not (lasting or game.state.charges.afflicted):
        return
    foes = [one.card for one in fight.foes]
    borne, members = _borne(game, group, foes), fight.members()[len(fight.party) :]
    for one, has in zip(members, borne, strict=False):
        if not one.alive or one.side != "foes":
            has.clear()
            continue
        for key in one.held:
            if key in lasting and key not in has:
                has[key] = _last_day(game, key)
                game.say(Afflicted(battle.place, (one.card,), key, has[key]))
    _write(game, group, foes, borne)


def follow(game: BaseAdventure, moves: Mapping[str, str]) -> None:
    """Prowlers have moved, from each of these clearings to another."""
    spent = game.state.charges
    spent.afflicted = tuple(
        one if one.den else evolve(one, place=moves.get(one.place, one.place))
        for one in spent.afflicted
    )


def prune(game: BaseAdventure) -> None:
    """Forget the statuses that have run out, and the monsters that have gone."""
    kept, seen = [], Counter[tuple[Group, str]]()
    for one in game.state.charges.afflicted:
        group = one.place, one.den
        left = [(k, day) for k, day in one.statuses if day >= game.day and k in game.content.status]
        if left and seen[group, one.card] < _groups(game, one.place).get(group, ()).count(one.card):
            seen[group, one.card] += 1
            kept.append(evolve(one, statuses=tuple(left)))
    game.state.charges.afflicted = tuple(kept)
