"""`realm new`."""

import json
from pathlib import Path

import pytest
import tomli
from jsonschema import validate

from realm.authoring.tuning.addon import AddOn
from realm.authoring.tuning.samples import play_sample
from realm.authoring.tuning.suspects import suspects
from realm.sim.playout import packed
from realm.sim.run import simulate
from realm.storage.packs import load_packs
from tests.authoring.kit import data, realm
from tests.storage.packs.kit import played


@pytest.mark.parametrize("flag", ["", "--base"])
def test_a_new_pack_is_commented_clean_and_playable(flag):
    said = realm(f"new 'my packs/Wild Heath' {flag}").stdout.splitlines()
    web, check, publish = (line.partition(" realm ")[2] for line in said[-3:])
    play = web.replace("web", "play", 1)
    assert publish.startswith(web.replace("web", "publish", 1)) and "Heath-site" in publish
    assert realm(check).stdout.endswith("0 errors, 0 warnings.\n")
    assert json.loads(realm(f"{play} --seed 1 --json").stdout)["legal"]

    folder = Path("my packs/Wild Heath")
    content = load_packs([folder])
    assert (content.packs[-1].id, content.packs[-1].name) == ("wild-heath", "Wild Heath")
    assert ("base" in [pack.id for pack in content.packs]) == bool(flag)
    assert played(content)[0].outcome(0)
    pictured = [key for key, monster in content.monster.items() if monster.art]
    assert "[test." in "".join(file.read_text("utf-8") for file in folder.glob("*.toml"))
    assert "monsters.csv" in realm(f"show {pictured[0]} --pack '{folder}'").stdout
    for file in folder.glob("*.toml"):
        link, _, text = file.read_text("utf-8").partition("\n")
        assert "# " in text
        schema = folder / link.removeprefix("#:schema ")
        validate(tomli.loads(text), json.loads(schema.read_text("utf-8")))


def test_the_campaign_of_a_lone_pack_can_be_won():
    realm("new heath")
    assert data("simulate --pack heath --bot greedy --games 8 --jobs 1")["won"]


def test_it_has_a_chance_that_tuning_can_turn():
    realm("new heath")
    addon = AddOn(["heath"], "greedy", 45)
    plan = simulate(content=addon.content, games=1, bot="greedy").plan
    samples = [play_sample(packed(addon.content), plan, number) for number in range(4)]
    first = suspects(addon.content, "teatime", samples, easier=False)[0]
    assert first.addresses == (("scene", "key", "choices", "run", "chance"),)


def test_it_can_be_won_with_no_blow_struck():
    realm("new heath")
    assert data("simulate --pack heath --bot peaceful --games 4 --jobs 1")["won"]


def test_an_addition_puts_its_cards_in_the_deck():
    realm("new rams --base")
    cards = data("odds deal --pack rams --terrain forest --danger 4")["cards"]
    assert cards["bramble-ram"] != "0"
    assert "bramble-ram" not in data("odds deal --terrain forest --danger 4")["cards"]


@pytest.mark.parametrize(
    ("folder", "pack_id"), [("base", "my-base"), ("Forêt d'Été", "forêt-d-été"), ("+", "my-pack")]
)
def test_any_folder_name_gives_an_id_and_a_command_that_work(folder, pack_id):
    check = realm(f'new "{folder}"').stdout.splitlines()[-2].partition(" realm ")[2]
    assert f"core, {pack_id}:" in realm(check).stdout


def test_nothing_is_overwritten(desk):
    before = {file: file.read_bytes() for file in (desk / "fen").iterdir()}
    assert "already exists" in realm("new fen", 1).stderr
    assert "already exists" in realm("new fen/pack.toml", 1).stderr
    assert {file: file.read_bytes() for file in (desk / "fen").iterdir()} == before


def test_a_folder_with_only_hidden_files_counts_as_empty(desk):
    (desk / "fresh" / ".git").mkdir(parents=True)
    written = data("new fresh")["files"]
    assert sorted(map(Path, written)) == sorted(Path("fresh").rglob("[!.]*.*"))
