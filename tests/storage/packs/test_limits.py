"""Packs far beyond real ones, and effects without end."""

import pytest

from realm.authoring.check import check_packs
from realm.storage.packs import PackError, files, folders, load_packs, stacking, syntax
from tests.helpers import write_pack
from tests.storage.packs.kit import RAT, assert_pointed, fen_copy, loaded, on_fen, played, problems

CROWD = "".join(f'[monster.m{n}]\nextends = "newt"\ncopies = 1000\n' for n in range(51))
BEYOND = {
    "larger than the limit of 8 MB": "#" * (files.LARGEST_FILE + 1),
    "nested beyond the limit": RAT + "tags = " + "[" * 5000 + "]" * 5000,
    "tables are nested beyond": RAT + "a" + ".a" * 5000 + " = 1",
    "a number is too long": RAT + "armor = " + "9" * 5000,
    "not a huge number": RAT + "armor = " + "9" * 100,
    "the limit is 1000": RAT + "tags = [" + '"a", ' * 1001 + "]",
    "limit of 4000 characters": RAT + f'text = "{"x" * 4001}"',
    "limit of 60 characters": RAT + f'tags = ["{"x" * 61}"]',
    "limit of 50000 cards": CROWD,
}


@pytest.mark.parametrize("words", BEYOND)
def test_what_is_beyond_a_limit_is_refused_in_one_line(tmp_path, words):
    (problem,) = problems(tmp_path, BEYOND[words])
    assert problem.severity == "error"
    assert words in problem.message


@pytest.mark.parametrize("depth", [10, 300, 399, 401, 990])
def test_nesting_of_any_depth_is_refused_cleanly(tmp_path, depth):
    nest = "[" * depth + "]" * depth
    text = f'{RAT}tags = {nest}\n[monster.b]\nextends = "rat"\ndrop.tags = {nest}\n'
    with pytest.raises(PackError):
        loaded(tmp_path, text)


@pytest.mark.parametrize(
    ("module", "limit", "words"),
    [
        (files, "MOST_FILES", "300 files"),
        (files, "MOST_FOLDERS", "300 folders"),
        (stacking, "MOST_ENTRIES", "300 entries"),
    ],
)
def test_a_pack_of_too_many_parts_is_refused(tmp_path, monkeypatch, module, limit, words):
    pack = fen_copy(tmp_path)
    for n in range(301):
        (pack / f"f{n}").mkdir()
        (pack / f"f{n}" / "perk.toml").write_text(f'[perk.p{n}]\nname = "P"')
    # The real limits would take long to pass. This one is still above the core pack.
    monkeypatch.setattr(module, limit, 300)
    (problem,) = check_packs([pack]).problems
    assert f"beyond the limit of {words}" in problem.message


def test_a_pack_too_deep_or_too_large_is_refused_unread(tmp_path):
    deep, large = fen_copy(tmp_path / "deep"), fen_copy(tmp_path / "large")
    deep.joinpath(*"d" * 41).mkdir(parents=True)
    for n in range(5):
        with (large / f"{n}.toml").open("wb") as file:
            file.truncate(files.LARGEST_FILE)
    for pack, words in ((deep, "40 levels of folders"), (large, "32 MB of TOML")):
        (problem,) = check_packs([pack]).problems
        assert words in problem.message


def test_too_long_a_chain_of_packs_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MOST_PACKS", 3)
    for n in range(5):
        write_pack(tmp_path / f"p{n}", "", [f"p{n + 1}"], f"p{n}")
    with pytest.raises(PackError, match="limit of 3 packs"):
        load_packs([tmp_path / "p0"])


def test_a_long_line_of_heirs_is_no_trouble(tmp_path):
    heirs = "".join(f'[perk.p{n}]\nextends = "p{n + 1}"\n' for n in range(1500))
    assert loaded(tmp_path, heirs + '[perk.p1500]\nname = "Last"').perk["p0"].name == "Last"


def test_a_file_of_nonsense_is_given_up_on_and_a_refusal_stays_short(tmp_path):
    with pytest.raises(PackError) as refusal:
        load_packs(on_fen(tmp_path, "".join(f"[monster.m{n}]\n?\n" for n in range(2000))))
    assert len(refusal.value.problems) == syntax.MOST_IN_FILE + 1
    assert "the rest was not read" in refusal.value.problems[-1].message
    assert str(refusal.value).endswith("181 more; `realm check` lists them all")


HERO = "[hero.wader]\nchange = true\n"


@pytest.mark.parametrize(
    ("text", "loop"),
    [
        (HERO + 'rules = [{ when = "discover", do = [^"discovery 1"] }]', "discover -> discover"),
        (HERO + 'rules = [{ when = "victory", do = [^"summon newt"] }]', "victory -> victory"),
        (RAT + 'reward = [^"summon rat"]', "rat -> rat"),
        (
            RAT
            + 'reward = ["summon newt"]\n[monster.newt]\nchange = true\nreward = [^"summon rat"]',
            "newt -> rat -> newt",
        ),
    ],
)
def test_effects_that_evidently_never_end_are_refused(tmp_path, text, loop):
    assert_pointed(tmp_path, text, "error", "without end", loop)


def test_a_subtler_chain_is_cut_off_and_the_game_goes_on(tmp_path):
    rules = """rules = [
        { when = "start", do = ["discovery 1"] },
        { when = "discover", if = ["gold >= 0"], do = ["discovery 1", "discovery 1"] },
    ]"""
    game, events = played(loaded(tmp_path, HERO + rules), moves=0)
    assert "cut_off" in [event.type for event in events]
    assert game.legal()


def test_fight_rules_that_answer_each_other_come_to_an_end(tmp_path):
    thorns = 'rules = [{ when = "hurt", to = "other", do = ["strike 1"] }, '
    thorns += '{ when = "hurt", do = ["heal 9"] }]\n'
    content = loaded(tmp_path, HERO + thorns + RAT + thorns)
    game, _ = played(content, "fight", heroes=("wader",), foes=("rat",))
    assert game.outcome(0)
