"""`realm schema`: the JSON Schema and the reference."""

import json
import re

import pytest
import tomli
from jsonschema import Draft7Validator

from realm.authoring.schema import pack_schema
from realm.model.content import ENTRY_CLASSES
from realm.storage.packs.cache import SHIPPED
from realm.storage.shapes import SETTINGS_CLASSES, fields_of
from tests.authoring.kit import data, realm
from tests.docs.pages import anchors
from tests.helpers import ROOT
from tests.storage.packs.kit import FEN, RAT

REFERENCE = ROOT / "docs" / "reference"
VALIDATOR = Draft7Validator(pack_schema())


def complaints(text):
    return [error.message for error in VALIDATOR.iter_errors(tomli.loads(text))]


def test_the_command_writes_a_valid_schema(desk):
    Draft7Validator.check_schema(pack_schema())
    assert json.loads(realm("schema").stdout) == data("schema") == pack_schema()
    realm("schema -o own.json")
    assert json.loads((desk / "own.json").read_text("utf-8")) == pack_schema()


def test_it_never_writes_over_a_packs_file(desk):
    realm("schema -o fen/pack.toml", 2)
    assert (desk / "fen" / "pack.toml").read_bytes() == (FEN / "pack.toml").read_bytes()


@pytest.mark.parametrize("folder", [SHIPPED, ROOT / "docs", FEN], ids=["shipped", "docs", "fen"])
def test_good_packs_validate(folder):
    found = {file: complaints(file.read_text("utf-8")) for file in folder.rglob("*.toml")}
    assert found and not any(found.values()), found


def test_stacking_keys_validate():
    assert not complaints(
        '[monster.a]\nextends = "b"\nunset = ["loot"]\nadd.tags = ["x"]\ndrop.tags = ["y"]\n'
        "[monster.b]\nchange = true\n[monster.c]\nremove = true\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        RAT.replace("monster", "monstr"),
        RAT.replace("hp = 2\n", ""),
        RAT + "armr = 1",
        RAT + "armor = 1.5",
        RAT + "armor = -1",
        RAT + 'loot = "11B"',
        RAT + 'reward = ["damage 1"]',
        RAT + 'if = ["nite"]',
        RAT + 'rules = [{ when = "on_hit", do = ["heal 1"] }]',
        RAT + "add.hp = 1",
        '[region.a]\nchange = true\nexits = { north = "a" }',
        '[region.a]\nchange = true\npaths = [["a", "b", "c"]]',
        "[settings.town]\nremove = true",
    ],
)
def test_an_editor_would_catch_this(text):
    assert complaints(text)


def test_every_field_has_a_meaning():
    classes = (*ENTRY_CLASSES.values(), *SETTINGS_CLASSES.values())
    assert [(cls, key) for cls in classes for key, f in fields_of(cls).items() if not f.doc] == []


def test_the_reference_is_the_generated_one(desk):
    def pages(folder):
        return {page.name: page.read_text("utf-8") for page in folder.iterdir()}

    (desk / "pages").mkdir()
    for _ in range(2):
        realm("schema --markdown -o pages")
    assert pages(REFERENCE) == pages(desk / "pages"), "realm schema --markdown -o docs/reference"


def test_the_reference_as_one_page_has_every_section_once():
    text = realm("schema --markdown").stdout
    found = anchors(text)
    assert sorted(found) == sorted(
        {each for page in REFERENCE.iterdir() for each in anchors(page.read_text("utf-8"))}
    )
    assert {*re.findall(r"\]\(#(.*?)\)", text), *ENTRY_CLASSES} <= set(found)
