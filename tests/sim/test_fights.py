"""`realm odds fight`, which must foretell `realm fight`."""

import json

import pytest

from tests.authoring.kit import data, flat, realm


def sides(hero, foes):
    return f"--pack common --hero {hero} " + " ".join(f"--foe {foe}" for foe in foes.split())


@pytest.mark.parametrize(
    ("hero", "foes", "outcome", "wounds", "rounds"),
    [
        ("dancer", "stoat", "won", 0, 1),
        ("dancer", "sniper", "won", 2, 1),
        ("dancer", "crab", "lost", 8, 8),
        ("mason", "crab", "won", 0, 2),
        ("mason", "crab stoat", "won", 3, 3),
    ],
)
def test_a_fight_without_dice_goes_as_foretold(hero, foes, outcome, wounds, rounds):
    odds = data(f"odds fight {sides(hero, foes)}")
    assert (odds["exact"], odds[outcome]) == (True, "1")
    assert (odds["hero_wounds"], odds["rounds"]) == (str(wounds), str(rounds))

    # Each line that is not legal is refused, so the party always strikes as early as it may.
    moves = [f"attack {foe} by {hero}" for foe in foes.split()] * 3
    moves += [f"take {foe} on {hero}" for foe in foes.split()]
    said = realm(f"fight {sides(hero, foes)} --json", lines=moves * 10).stdout
    replies = [json.loads(line) for line in said.splitlines()]
    blows = [e for reply in replies for e in reply["events"] if e["type"] == "attack"]
    assert replies[-1]["outcome"] == outcome
    assert sum(blow["wounds"] for blow in blows if blow["target"] == hero) == wounds
    assert blows[-1]["round"] == rounds


def test_a_fight_with_dice_has_exact_chances():
    # One hit kills and half miss; each round that the ghoul lives costs 2 of 10 hit points.
    odds = data(f"odds fight {sides('mason', 'ghoul')}")
    assert (odds["won"], odds["lost"], odds["deaths"]) == ("31/32", "1/32", {"mason": "1/32"})
    said = flat(realm(f"odds fight {sides('mason', 'ghoul')}").stdout)
    assert "Won 96.9% 31/32" in said and "1.94 on average, and 10 at worst" in said


def test_a_hireling_changes_the_odds_and_a_seed_does_not():
    command = f"odds fight {sides('mason', 'ghoul')} --ally lad"
    assert data(command)["won"] == "499/512"
    assert data(f"{command} --seed 5") == data(command)
    assert realm(command).stdout.startswith("Mason, with Lad, against Ghoul\n")


def test_the_price_of_fleeing_stands_beside_a_lost_fight():
    flight = data(f"odds fight {sides('dancer', 'crab sniper')}")["flight"]
    assert (flight["fled"], flight["hero_wounds"]) == ("1", "2")


def test_an_unknown_foe_is_wrong_usage():
    assert "stoat" in realm(f"odds fight {sides('mason', 'stot')}", 2).stderr
