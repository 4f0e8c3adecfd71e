"""What holds for any fight that the vocabulary can express."""

import json
from itertools import product

from attrs import evolve
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from realm.combat.dice import rolling
from realm.combat.fight import Fight
from realm.combat.forecast import Forecaster, flight_forecast, forecast
from realm.combat.recruit import Trick
from realm.combat.tactics import quick_forecast, quick_move
from realm.core.errors import Refused
from realm.core.rng import MAX_SEED, Rng
from realm.model.rules import Condition, Effect, Power, Rule
from realm.model.vocabulary import ABOUT_OTHER, CONDITIONS, EFFECTS, TRIGGERS
from realm.storage.codec import stored
from realm.storage.strict import strict_converter
from tests.combat.brute import brute_force, foretold, what_happened, with_tricks_summed
from tests.combat.field import Dice, ally, begin, foe, hero, listed, move

KEYWORDS = ["ranged", "charge 1", "ambush 2", "bodyguard 1", "bodyguard 2", "swift", "pierce 1"]
KEYWORDS += ["hunter", "regenerate 1", "ethereal 50"]
WHEN = [name for name, trigger in TRIGGERS.items() if "world" not in trigger.contexts]
# Those that name an entry, or change who is in the fight, are tried in `test_statuses.py`.
ELSEWHERE = ("split", "raise", "rout", "capture", "escape", "helpless", "rooted")
VERBS = {
    context: [verb for verb, term in terms.items() if not term.ref and verb not in ELSEWHERE]
    for context, terms in EFFECTS.items()
}
seeds = st.integers(0, MAX_SEED)


def any_effects(rng, context, dice):
    verb = rng.choice([verb for verb in VERBS[context] if dice or verb != "miss"])
    term = EFFECTS[context][verb]
    amount = rng.between(-2 if term.signed else 1, 2) * term.number
    return (Effect(verb, amount=amount * 25 if verb == "miss" else amount),)


def any_power(rng, dice):
    when = rng.choice(WHEN)
    other, context = TRIGGERS[when].other, TRIGGERS[when].contexts[-1]
    words = ["tagged"]
    if when != "always":
        words += [word for word in CONDITIONS["fight"] if other or word not in ABOUT_OTHER]
        words = [word for word in words if word not in ("status", "giver", "doses")]
    word = rng.choice(words)
    tag = "red" if word == "tagged" or CONDITIONS["fight"][word].ref else ""
    counted = word != "tagged" and CONDITIONS["fight"][word].number
    condition = Condition(word, tag, *(("<=", 2) if counted else ("", 0)), rng.chance(30))
    reaches = ["self", "side", "foes", *(["other", "flank"] if other else [])]
    rule = Rule(
        when=when,
        if_=(condition,) if rng.chance(40) else (),
        do=any_effects(rng, context, dice),
        who=rng.choice(["self", "self", "self", "allies", "side", "foes", "all"]),
        to=rng.choice(reaches) if context == "fight" else "self",
    )
    if rule.to in ("side", "foes") and rng.chance(30):
        rule = evolve(rule, pick=rng.choice(["weakest", "strongest", *["random"] * dice]))
    return Power(rng.choice(["item", "keyword", "terrain"]), "source", rule)


def any_fight(seed, size, dice=True):
    """Half are plain, since that is where a search cuts the most corners."""
    rng = Rng(seed)
    odd = rng.choice([0, 40])

    def recruit(make, card):
        has = rng.sample(KEYWORDS if dice else KEYWORDS[:-1], rng.choice([0, 0, 1, 1, 2]))
        has += [any_power(rng, dice) for _ in range(2) if rng.chance(odd)]
        if make is hero and rng.chance(40):
            target = rng.choice(["foe", "foes", "friend", "side", "self"])
            effects = any_effects(rng, "fight", dice)
            has.append(Trick(rng.choice(["cast", "use"]), "trick", 1, target, effects))
        return make(
            card,
            *has,
            hp=rng.between(1, 2 * size) + 3 * (make is hero),
            wounds=0 if make is foe else rng.below(2),
            damage=rng.between(1, 3),
            armor=rng.choice([0, 0, 1]),
            attacks=rng.choice([1, 1, 2]),
            tags=("red",) if rng.chance(50) else (),
        )

    party = [recruit(rng.choice([ally, ally, hero]), f"m{n}") for n in range(rng.below(size))]
    kinds = [recruit(foe, f"f{n}") for n in range(size)]
    foes = [rng.choice(kinds) for _ in range(rng.between(1, size + 1))]
    return begin(recruit(hero, "lead"), *party, *foes)[0]


@settings(max_examples=150)
@given(seeds)
def test_every_fight_ends_and_its_events_add_up(seed):
    fight, rng = any_fight(seed, 4), Rng(seed)
    hp = {member.name: member.hp - member.wounds for member in fight.members()}
    longest = 3 * (sum(hp.values()) + 1)
    while fight.result is None:
        assert fight.round <= longest
        assert quick_move(fight) in fight.moves()
        if fight.can_flee() and rng.chance(5):
            events = fight.flee(rolling(rng))
        else:
            events = fight.play(rng.choice(fight.moves()), rolling(rng))
        fight.verify()
        for event in events:
            if hasattr(event, "hp_left"):
                hp[event.who if event.type == "poison_wounds" else event.target] = event.hp_left
            if event.type == "attack" and not event.missed:
                damage = sum(m.amount for m in event.modifiers if m.stat == "damage") + event.base
                armor = sum(m.amount for m in event.modifiers if m.stat == "armor")
                armor = max(0, armor + event.base_armor) - event.pierce
                wounds = max(0, damage - event.prevented - armor)
                least = [m.amount for m in event.modifiers if m.stat == "least"]
                wounds = max([wounds, *least]) if damage > event.prevented else wounds
                share = 100
                for one in event.modifiers:
                    share = share * (100 - one.amount) // 100 if one.stat == "resist" else share
                wounds = wounds * share // 100
                assert event.wounds == min(wounds, 99 if event.cap is None else event.cap)
    assert hp == {member.name: member.hp - member.wounds for member in fight.members()}
    assert fight.moves() == []


@given(seeds)
def test_a_line_is_admitted_exactly_when_it_is_listed(seed):
    fight, rng = any_fight(seed, 3), Rng(seed)
    names = [member.name for member in fight.members()]
    for _ in range(rng.below(4)):
        if fight.result is None:
            fight.play(rng.choice(fight.moves()), rolling(rng))
    for one, other in product(names, names):
        for line in (f"attack {one} by {other}", f"take {one} on {other}"):
            try:
                assert str(fight.admit(move(line))) == line
                assert line in listed(fight)
            except Refused:
                assert line not in listed(fight)
    assert [fight.admit(each) for each in fight.moves()] == fight.moves()


CONVERTER = strict_converter()


@given(seeds)
def test_a_fight_saved_midway_goes_on_the_same(seed):
    fight, rng = any_fight(seed, 3), Rng(seed)
    while fight.result is None:
        loaded = CONVERTER.structure(json.loads(json.dumps(stored(fight))), Fight)
        move = rng.choice(fight.moves())
        assert loaded.play(move, rolling(rng.clone())) == fight.play(move, rolling(rng))
        assert (loaded, loaded.moves()) == (fight, fight.moves())


@settings(max_examples=60)
@given(seeds, st.sampled_from([20, 300]))
def test_following_a_forecast_brings_it_about_exact_or_not(seed, effort):
    start = any_fight(seed, 3, dice=False)
    assume(start.result is None)
    foresee = Forecaster(effort, patience=10 * effort)
    outlook, fight = foresee(start), start.clone()
    while fight.result is None:
        fight.play(foresee(fight).move, Dice())
    assert foretold(start, outlook) == with_tricks_summed(what_happened(start, fight))
    assert getattr(outlook, fight.result) == 1
    party = list(zip(start.members(), fight.members(), strict=True))[: len(start.party)]
    assert outlook.deaths == {new.name: 1 for old, new in party if old.alive and not new.alive}
    assert outlook.wounds_after == sum(
        new.wounds for old, new in party if old.alive and old.role == "hero"
    )


@given(seeds)
def test_quick_play_brings_about_the_quick_forecast(seed):
    start = any_fight(seed, 4, dice=False)
    assume(start.result is None)
    fight = start.clone()
    while fight.result is None:
        fight.play(quick_move(fight), Dice())
    assert foretold(start, quick_forecast(start)) == with_tricks_summed(what_happened(start, fight))


@settings(max_examples=80)
@given(seeds)
def test_an_exact_forecast_equals_brute_force(seed):
    fight = any_fight(seed, 2)
    assume(fight.result is None)
    best = brute_force(fight, {}, 200)
    outlook = forecast(fight, 20_000)
    assert outlook.exact
    assert foretold(fight, outlook) == with_tricks_summed(best)


@given(seeds)
def test_the_price_of_fleeing_equals_brute_force(seed):
    fight = any_fight(seed, 3)
    assume(fight.result is None)
    best = brute_force(fight, {}, 200, ["flee"])
    assert foretold(fight, flight_forecast(fight))[:5] == best[:5]
