"""Packs on top of packs."""

import pytest
from attrs import evolve

from realm.authoring.check import check_packs
from realm.authoring.show import as_toml
from realm.model.content import ENTRY_CLASSES, KINDS
from realm.storage.packs import PackError, content_to_data, load_packs
from realm.storage.packs.drafts import is_collection
from realm.storage.packs.loading import read_packs
from realm.storage.shapes import fields_of
from tests.helpers import write_pack
from tests.storage.packs.kit import FEN, RAT, assert_pointed, loaded, on_fen, problems

CONTENT = load_packs([FEN])
DATA = content_to_data(CONTENT)
DRAFTS = read_packs([FEN], with_tests=True).stack.drafts
# No game holds a story test.
HELD = [kind for kind in KINDS if kind != "test"]


def last(kind):
    return list(DRAFTS[kind])[-1]


def stack(folder, **requires):
    for name, needed in requires.items():
        write_pack(folder / name, "", needed, name)


def order(*packs):
    return [pack.id for pack in load_packs(packs).packs]


def test_each_pack_follows_what_it_requires_and_otherwise_the_order_named(tmp_path):
    stack(tmp_path, a=["c", "b"], b=["d"], c=["d"], d=[], e=[])
    assert order(tmp_path / "e", tmp_path / "a") == ["core", "e", "d", "c", "b", "a"]
    assert order(tmp_path / "b", tmp_path / "a", tmp_path / "b") == ["core", "d", "b", "c", "a"]


def test_a_required_pack_is_found_by_its_id_among_those_named_or_beside_it(tmp_path):
    write_pack(tmp_path / "far" / "away", "", pack_id="b")
    write_pack(tmp_path / "c-version-2", "", pack_id="c")
    stack(tmp_path, a=["B ", "c", "tavern"])
    assert order(tmp_path / "a", tmp_path / "far" / "away") == ["core", "b", "c", "tavern", "a"]


def test_a_pack_may_be_named_by_its_manifest_or_from_within(tmp_path, monkeypatch):
    stack(tmp_path, a=["b"], b=[])
    monkeypatch.chdir(tmp_path / "a")
    assert order(".") == order("pack.toml") == ["core", "b", "a"]


@pytest.mark.parametrize(
    ("requires", "words"),
    [
        ({"a": ["b"], "b": ["c"], "c": ["a"]}, "cycle: a -> b -> c -> a"),
        ({"a": ["a"]}, "cycle: a -> a"),
        ({"a": ["tavren"]}, "no pack `tavren`; did you mean `tavern`?"),
    ],
)
def test_a_stack_that_cannot_be_settled_is_refused_at_the_requirement(tmp_path, requires, words):
    stack(tmp_path, **requires)
    with pytest.raises(PackError) as refusal:
        load_packs([tmp_path / "a"])
    (problem,) = refusal.value.problems
    assert words in problem.message
    assert (problem.line, problem.column) == (4, 13)


def test_two_packs_with_one_id_are_refused_with_both_places(tmp_path):
    packs = [write_pack(tmp_path / name, "", pack_id="twin") for name in "ab"]
    (problem,) = check_packs(packs).problems
    assert problem.file == str(packs[1] / "pack.toml")
    assert f"{packs[0] / 'pack.toml'}:1" in problem.message
    stack(tmp_path, c=["twin"])
    (problem,) = check_packs([tmp_path / "c"]).problems
    assert all(str(pack) in problem.message for pack in packs)


def test_the_fen_has_every_kind():
    assert all(DRAFTS[kind] for kind in KINDS)
    assert [kind for kind in KINDS if CONTENT.table(kind)] == HELD


@pytest.mark.parametrize("kind", HELD)
def test_every_kind_extends_changes_and_is_removed_alike(tmp_path, kind):
    name, original = last(kind), CONTENT.table(kind)[last(kind)]
    heir, own = f'[{kind}.heir]\nextends = "{name}"\nname = "Heir"\n', {}
    if kind == "settlement":
        heir += 'region = "pool"\n[region.pool]\nextends = "sump"\n'
        own = {"region": "pool"}
    first = on_fen(tmp_path, heir, "a")
    table = load_packs(first).table(kind)
    assert table["heir"] == evolve(original, id="heir", name="Heir", **own)
    assert table[name] == original
    later = f'[{kind}.heir]\nremove = true\n[{kind}.{name}]\nchange = true\ntext = "New."\n'
    table = load_packs([*first, write_pack(tmp_path / "b", later, ["a"], "b")]).table(kind)
    assert table == {**CONTENT.table(kind), name: evolve(original, text="New.")}


LISTS = {
    (kind, key): (name, value)
    for kind in KINDS
    for name, table in DATA.get(kind, {}).items()
    for key, value in table.items()
    if is_collection(fields_of(ENTRY_CLASSES[kind])[key])
}


def test_every_list_of_every_kind_takes_drop_and_add_alike(tmp_path):
    listing = {k for k in HELD if any(map(is_collection, fields_of(ENTRY_CLASSES[k]).values()))}
    assert {kind for kind, _ in LISTS} == listing
    toml, expected = "", {}
    for (kind, key), (name, value) in LISTS.items():
        first = [next(iter(value))]
        again = first if isinstance(value, list) else {first[0]: value[first[0]]}
        rest = [*value][1:]
        expected[kind, f"{key}-less"], expected[kind, f"{key}-turned"] = rest, rest + first
        dropped = f'extends = "{name}"\ndrop.{key} = {as_toml(first)}\n'
        toml += f"[{kind}.{key}-less]\n{dropped}"
        toml += f"[{kind}.{key}-turned]\n{dropped}add.{key} = {as_toml(again)}\n"
    drafts = read_packs(on_fen(tmp_path, toml)).stack.drafts
    for (kind, name), items in expected.items():
        merged = [*drafts[kind][name].fields[name.rpartition("-")[0]]]
        assert merged == items, (kind, name)


@pytest.mark.parametrize("kind", KINDS)
def test_a_clash_with_an_earlier_pack_names_both_places(tmp_path, kind):
    header = f"[{kind}.{last(kind)}]"
    ((file, line),) = (
        (file, number)
        for file in FEN.glob("*.toml")
        for number, text in enumerate(file.read_text("utf-8").split("\n"), 1)
        if text == header
    )
    assert_pointed(tmp_path, f'\n^{header}\nname = "Twin"\n', "error", f"{file}:{line};", "change")


@pytest.mark.parametrize("twin", ["rat", "RAT", '" rat"'])
def test_a_clash_within_a_file_names_both_places(tmp_path, twin):
    text = RAT + "^" + RAT.replace(".rat", f".{twin}")
    assert_pointed(tmp_path, text, "error", "cards.toml:1; rename one")


def test_a_clash_between_files_names_both_places(tmp_path):
    packs = on_fen(tmp_path, "\n" + RAT)
    (packs[1] / "more.toml").write_text(RAT)
    (problem,) = check_packs(packs).problems
    assert (problem.file, problem.line) == (str(packs[1] / "more.toml"), 1)
    assert f"{packs[1] / 'cards.toml'}:2" in problem.message


def test_kinds_that_share_a_deck_share_their_ids(tmp_path):
    text = "^" + RAT.replace(".rat", ".quag")
    assert_pointed(tmp_path, text, "error", "both the monster and the trap", "encounters.toml:28")


def test_an_heir_may_come_before_its_parent_and_have_heirs(tmp_path):
    content = loaded(
        tmp_path,
        '[monster.c]\nextends = "B"\nhp = 9\nadd.keywords = ["ranged"]\nunset = ["loot"]\n'
        '[monster.b]\nextends = "newt"\nadd.keywords = ["swift"]\ndrop.keywords = ["Charge  1"]\n'
        "[monster.newt]\nchange = true\ndamage = 7\n",
    )
    heir = content.monster["c"]
    assert (heir.name, heir.hp, heir.damage, heir.loot) == ("Newt", 9, 7, None)
    assert [use.keyword for use in heir.keywords] == ["swift", "ranged"]


def test_a_later_change_leaves_earlier_heirs_alone(tmp_path):
    first = on_fen(tmp_path, '[monster.eft]\nextends = "newt"\n', "a")
    later = write_pack(tmp_path / "b", "[monster.newt]\nchange = true\nhp = 9\n", ["a"], "b")
    monsters = load_packs([*first, later]).monster
    assert (monsters["newt"].hp, monsters["eft"].hp) == (9, 2)


def test_settings_change_field_by_field(tmp_path):
    text = '[settings.gear]\nhand = 3\nadd.slots = ["tail"]\n'
    gear = CONTENT.settings.gear
    assert loaded(tmp_path, text).settings.gear == evolve(gear, hand=3, slots=(*gear.slots, "tail"))


def test_a_removed_entry_that_is_still_named_blames_the_remover(tmp_path):
    found = problems(tmp_path, "[boon.soaked]\nremove = true\n")
    assert [problem.file for problem in found] == [str(FEN / "encounters.toml")] * 2
    assert all("no boon `soaked`; the pack `test` removes it" in each.message for each in found)


def test_an_inherited_fault_is_reported_once_where_it_is_written(tmp_path):
    text = RAT + 'armor = ^-1\n[monster.a]\nextends = "rat"\n[monster.b]\nextends = "a"\n'
    assert_pointed(tmp_path, text, "error", "monster.rat.armor")


HEIR = '[monster.eft]\nextends = "newt"\n'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[monster.a]\nextends = "b"\n[monster.b]\n^extends = "a"\n', "cycle: a -> b -> a"),
        ('[monster.a]\nextends = ^"nwet"\n', "did you mean `newt`?"),
        ('[monster.a]\nextends = ^"otter"\n', "no monster `otter` to extend"),
        ("[monster.a]\nextends = ^3\n", "an id in quotes"),
        ('[monster.a]\n^extend = "newt"\n', "did you mean `extends`?"),
        ("^[monster.nwet]\nchange = true\n", "to change; did you mean `newt`?"),
        ("^[item.sword]\nremove = true\n", "no earlier pack has an item `sword` to remove"),
        ("^[perk.web-toes]\nremove = true\ntext = ''\n", "takes no other fields"),
        ('^[perk.web-toes]\nchange = true\nextends = "x"\n', "only one of"),
        ('[perk.web-toes]\nchange = ^"yes"\n', "expected `true`"),
        (HEIR + '^remove.keywords = ["charge 1"]\n', "write `drop.FIELD`"),
        (HEIR + 'drop.keywords = [^"charge"]\n', "did you mean `charge 1`?"),
        (HEIR + 'drop.^keywords = "charge 1"\n', "square brackets"),
        (HEIR + 'add.keywords = [^"swfit"]\n', "did you mean `swift`?"),
        (HEIR + 'add.^keywords = "swift"\n', "square brackets"),
        (HEIR + "add.^hp = 1\n", "`hp` is not a list; just set it"),
        (HEIR + 'add.^keyword = ["swift"]\n', "did you mean `keywords`?"),
        (HEIR + '^add = ["swift"]\n', "write it as `add = {"),
        (HEIR + 'unset = [^"lot"]\n', "did you mean `loot`?"),
        ("^" + HEIR + 'unset = ["hp"]\n', "`hp` is missing"),
        ("[deck.poles]\nchange = true\nadd.cards = { stick = 1, ^Stick = 2 }\n", "given twice"),
        ("^[settings.twon]\n", "did you mean `town`?"),
        ('[settings.town]\n^extends = "gear"\n', "settings take no `extends`"),
        ("[settings.town]\nstalls = 1\n[settings.Town]\n^stalls = 2\n", "cards.toml:2; keep one"),
    ],
)
def test_a_slip_in_stacking_is_pointed_out(tmp_path, text, words):
    assert_pointed(tmp_path, text, "error", words)
