"""`realm tune` on real packs, whose games last a move or two."""

from pathlib import Path

import pytest

from realm.authoring.tuning import lab
from realm.authoring.tuning.addon import AddOn
from realm.authoring.tuning.knobs import Change, Knob, value_at
from realm.authoring.tuning.samples import Sample, play_sample
from realm.authoring.tuning.suspects import suspects
from realm.sim.playout import packed
from realm.sim.run import simulate
from realm.storage.packs import load_packs
from tests.authoring.kit import data, flat, realm
from tests.helpers import ROOT, write_pack

LAND = """
[terrain.bank]
name = "Bank"
[region.bank]
name = "The Bank"
terrain = "bank"
clearings = { steps = 1, shoal = 1 }
paths = [["steps", "shoal"]]
exits = { n = "steps", s = "steps" }
[monster.eel]
name = "Eel"
danger = 1
damage = 1
hp = 1
[hero.pedlar]
name = "Pedlar"
hp = 5
"""
FORD = f"""{LAND}
[scene.ford]
name = "The Ford"
when = "start"
text = "The river is up."
[scene.ford.choices.wade]
text = "Wade"
if = ["not marked wet"]
do = ["mark wet"]
chance = 90
then = ["ending over"]
else = ["ending under"]
[ending.over]
name = "Over"
text = "Dry land."
won = true
[ending.under]
name = "Under"
text = "No land."
won = false
"""
DERELICT = ROOT / "docs" / "examples" / "derelict"
TUNE = "tune --pack ford --bot random --jobs 1"


@pytest.fixture(autouse=True)
def ford(desk):
    return write_pack(desk / "ford", FORD, pack_id="ford")


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def change(addon, address, step):
    return Change(Knob("it", (address,), (value_at(addon.content, address),), (step,)), step)


def test_a_pack_with_no_fights_is_tuned_alike_on_any_number_of_cores(ford, desk, monkeypatch):
    before = contents(ford)
    told = flat(realm(f"{TUNE} --wins 45% -o one").stdout)
    assert 'Lower the chance of `wade` in "The Ford" from 90 to' in told
    assert "Before: it won" in told
    assert contents(ford) == before
    result = data("tune --pack ford --bot random --jobs 2 --wins 45 -o elsewhere/two")
    assert contents("one") == contents("elsewhere/two")
    assert result["packs"] == ["ford", str(Path("elsewhere/two"))]
    assert 0.37 <= result["after"]["low"] < result["after"]["high"] <= 0.53
    monkeypatch.chdir(desk / "elsewhere")
    assert data("check ../one")["problems"] == []
    assert 38 <= load_packs(["../one"]).scene["ford"].choices["wade"].chance <= 52


def test_a_pack_that_is_there_already_replaces_an_earlier_tuning_with_no_change():
    addon = AddOn(["ford"], "random", 10)
    odds = change(addon, ("scene", "ford", "choices", "wade", "chance"), -80)
    addon.write(Path("out"), addon.text((odds,)))
    assert "already wins about 90%" in realm(f"{TUNE} --wins 90 -o out").stdout
    assert load_packs(["out"]).scene == load_packs(["ford"]).scene


def test_a_sure_win_is_out_of_reach(desk):
    sure = FORD.replace("chance = 90\n", "").replace('else = ["ending under"]', "")
    write_pack(desk / "ford", sure, pack_id="ford")
    told = flat(realm(f"{TUNE} --wins 45 -o out", 1).stdout)
    assert "45% is out of reach" in told
    assert "it won 100%" in told
    assert not Path("out").exists()


def test_a_campaign_that_cannot_be_won_is_told_without_a_game(desk):
    write_pack(desk / "ford", LAND, pack_id="ford")
    result = data(f"{TUNE} --wins 45 -o out", 1)
    assert (result["verdict"], result["games"]) == ("unwinnable", 0)


@pytest.mark.parametrize(
    ("folder", "cause"),
    [
        ("ford", "part of the pack `ford`"),
        ("ford/deep/er", "part of the pack `ford`"),
        ("fen/tuned", "lies inside the pack"),
        ("fen", "not an unedited tuning"),
        ("notes", "it holds ideas.txt"),
        ("notes/ideas.txt", "is a file"),
        ("edited", "it holds pack.toml"),
    ],
)
def test_a_folder_that_is_not_free_is_refused(desk, folder, cause):
    (desk / "notes").mkdir()
    (desk / "notes" / "ideas.txt").write_text("mine")
    addon = AddOn(["ford"], "random", 45)
    addon.write(desk / "edited", addon.text(()) + "# Mine.\n")
    before = sorted(desk.rglob("*"))
    assert cause in realm(f"{TUNE} --wins 45 -o {folder}", 1).stderr
    assert sorted(desk.rglob("*")) == before


@pytest.mark.parametrize("flags", ["--wins 0.45", "--wins 101", "--wins 45 --bot seeker"])
def test_wrong_usage(flags):
    realm(f"{TUNE} {flags} -o out", 2)


@pytest.mark.parametrize("interrupted", [True, False])
def test_nothing_is_written_after_ctrl_c_or_an_edit(monkeypatch, desk, interrupted):
    def meddle(parcel, plan, number):
        if number == 20 and interrupted:
            raise KeyboardInterrupt
        if number == 20:
            write_pack(desk / "ford", FORD.replace("Pedlar", "Tinker"), pack_id="ford")
        return play_sample(parcel, plan, number)

    monkeypatch.setattr(lab, "play_sample", meddle)
    told = realm(f"{TUNE} --wins 45 -o out", 130 if interrupted else 1).stderr
    assert "othing was written" in told
    assert not Path("out").exists()


def test_a_sample_is_the_game_that_simulate_plays():
    content = load_packs([DERELICT])
    results = simulate(content=content, games=2, bot="greedy")
    samples = [play_sample(packed(content), results.plan, number) for number in range(2)]
    assert [(s.won, s.moves) for s in samples] == [
        (record.outcome == "won", record.decisions) for record in results.records
    ]


def losses(**fields):
    return [Sample(False, heroes="cutter", **fields)] * 4


def test_the_first_suspect_is_what_the_games_point_at():
    content = load_packs([DERELICT])
    fought = {("fought", key) for key in content.monster}
    slain = losses(cause="death", census=frozenset({*fought, ("killer", "sentry")}))
    first = suspects(content, "last-light", slain, easier=True)[0]
    assert (first.addresses[0][:2], first.steps[0]) == (("monster", "sentry"), -1)
    assert first.why == "It killed a hero in 4 of 4 games."
    late = losses(cause="time", chapter=1, census=frozenset(fought))
    first = suspects(content, "last-light", late, easier=True)[0]
    assert first.addresses == (("campaign", "last-light", "chapters", 1, "days"),)
    assert first.steps[0] == 1


def test_every_sort_of_knob_loads_as_it_was_meant():
    addon = AddOn([str(DERELICT)], "greedy", 45)
    content = addon.content
    census = {(what, key) for what in ("fought", "dealt") for key in ("purser", "sentry")}
    census |= {("met", "duct-child"), ("met", "live-cable"), ("choice", "duct-child.follow")}
    goals = content.campaign["last-light"].chapters[0].goals
    samples = losses(cause="time", missed=goals, census=frozenset(census))
    knobs = suspects(content, "last-light", samples, easier=True)
    assert len({knob.addresses[0][0] for knob in knobs}) == 7
    for knob in {knob.addresses[0][0]: knob for knob in knobs}.values():
        version = addon.version((Change(knob, knob.steps[0]),))
        assert value_at(version, knob.addresses[0]) == knob.olds[0] + knob.steps[0]


def test_a_change_that_check_would_warn_of_is_not_made():
    addon = AddOn([str(DERELICT)], "greedy", 45)
    assert addon.version((change(addon, ("monster", "sentry", "copies"), -1),))
    assert addon.version((change(addon, ("monster", "hull-mite", "hp"), -4),)) is None
    assert addon.version((change(addon, ("trap", "live-cable", "wits"), -2),)) is None


def test_a_story_test_that_the_changes_outdate_is_removed(desk):
    tests = '[test.purse]\nthen = ["gold = 10"]\n[test.dry]\nthen = ["not marked wet"]\n'
    write_pack(desk / "ford", FORD + tests, pack_id="ford")
    addon = AddOn(["ford"], "random", 45)
    changes = (change(addon, ("settings", "adventure", "gold"), -3),)
    assert addon.outdated(changes) == ["purse"]
    addon.write(desk / "out", addon.text(changes, outdated=["purse"]))
    assert data("check ford out")["ok"]
    assert data("check out")["ok"]
