"""What an edit does to the game in hand, and what it never does to a save."""

import os
from pathlib import Path

import pytest

from realm.adventure.options import AdventureOptions
from realm.authoring.check import check_packs
from realm.session.session import Session
from realm.storage.packs import load_packs, memory
from realm.storage.packs.loading import read_packs
from realm.storage.saves import fame
from realm.storage.saves.reading import read_saved
from realm.web.preview.library import EditedLibrary
from tests.helpers import write_pack
from tests.web.kit import commands, words
from tests.web.preview.kit import LAND, PICTURE, rewrite

CARTER = AdventureOptions(heroes=("carter",), campaign="endless")
ARRIVAL = '[scene.hello]\nname = "Hello"\nwhen = "start"\ntext = "Hello."\n'
ARRIVAL += 'choices.stay = { text = "Stay", do = ["ending mill"] }\n[ending.mill]'


def saves():
    return {path.stem: path for path in Path(os.environ["REALM_SAVES"]).glob("*.json")}


def test_an_open_scene_is_reworded_and_nothing_happens_twice(author):
    author = author("sack")
    before = author.state()
    status = author.edit("It is flour.", "It is chalk.")
    assert "It is chalk." in author.shown() and "It is flour." not in author.shown()
    assert author.state() == before and status["changed"] == ["scene.sack"]
    author.edit("choices.poke", 'choices.eat = { text = "Eat it" }\nchoices.poke')
    assert "choose eat" in commands(author.reply) and author.state() == before
    assert author.click("choose eat")["log"] and author.shown().count("It is chalk.") == 1


def test_a_new_line_of_an_open_scene_is_told_if_it_holds(author):
    author = author("miller")
    lines = '{ if = ["in_town"], text = "A cart goes by." }, { if = ["night"], text = "Owls." }, '
    author.edit("text = [", f"text = [{lines}")
    assert "A cart goes by." in author.shown() and "Owls." not in author.shown()


def test_what_was_told_already_is_reworded(author):
    author = author("notice")
    before = author.state()
    for old, new in (("no hawkers", "no geese"), ("no geese", "no ducks")):
        author.edit(old, new)
        assert f"Carter: {new}." in words(author.reply["news"]) and old not in author.shown()
    assert author.state() == before
    author.workshop(jump="sack", state={})
    author.click("choose keep")
    author.edit("It is heavy.", "It is light.\\n\\nIt leaks.")
    assert "It is light. " in words(author.reply["news"]) and "It leaks." in author.shown()
    assert "heavy" not in author.shown()


def test_a_fight_goes_on_with_its_foe_reworded(author):
    author = author("sack")
    assert author.click("choose poke")["fight"]
    author.click(next(move for move in commands(author.reply) if move.startswith("attack")))
    before = author.state()
    author.edit("Mill Rat", "Loft Rat", "cards.toml")
    status = author.edit("fat on flour", "thin", "cards.toml")
    assert author.reply["fight"] and status["in_fight"] and author.state() == before
    assert "Loft Rat" in words(author.reply["page"]) and "It is thin." in author.shown()
    assert "Loft Rat." in words(author.reply["log"])
    assert not author.type("auto")["error"]


def test_an_open_sheet_and_a_half_made_adventure_keep_their_place(author):
    author = author()
    author.click("new", "clerk")
    title = author.reply["page"]["title"]
    author.edit('"Clerk"', '"Scribe"', "cards.toml")
    assert author.reply["page"]["title"] == title and "Scribe" in author.shown() and not saves()
    author.workshop(jump="sack", state={})
    author.type("help lamp")
    author.edit('"Lamp"', '"Lantern"', "cards.toml")
    assert author.reply["mode"] == "opened" and "Lantern" in author.shown()


def test_a_slip_is_told_as_check_tells_it_and_the_game_goes_on(author, folder):
    author = author("sack")
    status = author.edit("later miller", "later miler")
    slip, checked = status["problems"][0], check_packs([folder]).problems
    error = next(problem for problem in checked if problem.severity == "error")
    assert status["slipped"] and "`miller`" in slip["message"]
    assert [slip[key] for key in error._fields[:5]] == list(error[:5])
    assert "".join(slip["source"]) == error.source and slip["source"][1].startswith('"later')
    author.click("choose keep")
    assert author.workshop(scene="sack")["name"] == "A Sack"
    status = author.edit("later miler", "later miller")
    assert not status["slipped"] and not status["problems"] and list(saves()) == ["carter"]


def test_a_slip_that_the_check_saw_first_goes_when_it_is_mended(author, folder):
    author = author("sack")
    rewrite(folder / "story.toml", "later miller", "later miler")
    author.preview.checked(check_packs([folder]).problems)
    assert author.reload()["slipped"]
    assert not author.edit("later miler", "later miller")["errors"]


def test_a_sheet_and_a_picture_are_followed(author, folder):
    (folder / "rat.svg").write_text(PICTURE.format(1))
    (folder / "rats.csv").write_text("id,name,danger,damage,hp,art\nvole,Vole,1,1,2,rat.svg\n")
    rewrite(folder / "pack.toml", "requires", 'sheets = { monster = "rats.csv" }\nrequires')
    author = author("sack")
    (folder / "rat.svg").write_text(PICTURE.format(20))
    assert author.reload()["pictures"] == 1 and list(saves()) == ["carter"]
    assert "row 2, column E" in author.edit(",2,", ",two,", "rats.csv")["problems"][0]["message"]
    (folder / "rat.svg").unlink()
    status = author.edit(",two,", ",5,", "rats.csv")
    assert author.application.session.game.content.monster["vole"].hp == 5
    assert not status["slipped"] and "is not a file" in status["problems"][0]["message"]


def test_an_edit_that_the_game_cannot_take_says_why(author):
    author = author("sack")
    author.click("choose poke")
    before = author.state()
    rewrite(author.folder / "story.toml", "summon rat", "summon vole")
    status = author.edit("monster.rat", "monster.vole", "cards.toml")
    assert status["breaks"] == ["monster.rat is in use, and the new packs do not have it"]
    assert author.state() == before
    assert author.workshop(do="afresh") == {} and not author.status()["behind"]
    assert "vole" in " ".join(commands(author.click("choose poke")))
    assert read_saved(saves()["carter"]).history.moves == ["choose poke"]


def test_edits_go_to_one_unranked_copy_and_the_save_is_untouched(author, folder):
    rewrite(folder / "story.toml", "[ending.mill]", ARRIVAL)
    author = author(options=CARTER, save="tale")
    original = saves()["tale"].read_bytes()
    author.edit("Hello.", "Good day.")
    status = author.edit("steady", "dusty")
    assert status["kept"] == "tale" and sorted(saves()) == ["tale", "tale-preview"]
    assert "dusty" in read_saved(saves()["tale-preview"]).game.content.ending["mill"].text
    assert author.click("choose stay")["screen"] == "ended" and not fame.best()
    assert read_saved(saves()["tale-preview"]).history.moves == ["choose stay"]
    author.workshop(do="back")
    status = author.edit("dusty", "noisy")
    assert author.reply["saved"] == "tale" and "Hello." in author.shown() and status["behind"]
    assert saves()["tale"].read_bytes() == original
    author.click("choose stay")
    assert len(fame.best()) == 1


def test_an_older_save_moves_only_when_asked_and_then_as_a_copy(author, folder):
    with Session.start("adventure", load_packs([folder]), 1, CARTER) as session:
        session.autosave("tale")
    original, first = saves()["tale"].read_bytes(), author()
    first.click("continue")
    assert not first.status()["behind"]
    first.click("quit")
    first.edit("flour.", "chalk.")
    first.click("continue")
    assert first.reload()["behind"] and list(saves()) == ["tale"]
    first.workshop(do="follow")
    assert first.reply["saved"] == "tale-preview" and saves()["tale"].read_bytes() == original
    Session.load("tale").close()


def test_an_ironman_game_and_a_game_of_other_packs_are_left_alone(author, tmp_path):
    other = load_packs([write_pack(tmp_path / "other", LAND)])
    with Session.start("adventure", other, 1, CARTER) as session:
        session.autosave("other")
    author = author(options=CARTER, ironman=True, save="iron")
    files = {name: path.read_bytes() for name, path in saves().items()}
    assert "ironman" in author.edit("flour.", "chalk.")["breaks"][0]
    author.application.show(Session.load("other"))
    assert not author.edit("Carter", "Drover", "cards.toml")["behind"]
    assert {name: path.read_bytes() for name, path in saves().items()} == files


def test_an_edit_to_an_add_on_reads_no_shipped_file_again(tmp_path, monkeypatch):
    folder = write_pack(tmp_path / "more", "[monster.wolf]\nchange = true\nhp = 7\n", ["base"])
    library, read, original = EditedLibrary([str(folder)]), [], memory.read_document
    monkeypatch.setattr(memory, "read_document", lambda *a: read.append(a[0]) or original(*a))
    before = library.adventure()
    rewrite(folder / "cards.toml", "7", "8")
    assert library.reload() and read == [folder / "cards.toml"]
    after = library.adventure()
    assert after.monster["wolf"].hp == 8 and after.hero["soldier"] is before.hero["soldier"]
    assert [pack.id for pack in library.own] == ["test"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[item.lamp]", "[item.torch]"),
        ("hp = 9", "hp = 9.5"),
        ("danger = 1", "danger = true"),
        ("damage X", "damage 1"),
        ("[monster.rat]", "[monster.rat"),
        ("hp = 12", "hp = 13"),
    ],
)
def test_a_remembered_reading_is_the_same_as_a_fresh_one(folder, old, new):
    keyword = '\n[keyword.keen]\nname = "Keen"\nrules = [{ when = "attack", do = ["damage X"] }]\n'
    rewrite(folder / "cards.toml", "[item.lamp]", keyword + "[item.lamp]")
    vole = '[monster.vole]\nname = "Vole"\ndanger = 1\ndamage = 1\nhp = 1\nkeywords = ["keen 2"]'
    (folder / "vole.toml").write_text(vole)
    kept = memory.Memory()
    assert not read_packs([folder], memory=kept).report.problems
    rewrite(folder / "cards.toml", old, new)
    fresh = read_packs([folder])
    assert fresh.report.failed == (new != "hp = 13")
    for again in (read_packs([folder], memory=kept) for _ in range(2)):
        assert again.report.problems == fresh.report.problems
        assert fresh.report.failed or again.content.hero == fresh.content.hero


def test_a_tavern_game_follows_too(author):
    author = author()
    author.click("tavern", "gambit")
    while not author.application.session:
        author.click(commands(author.reply)[0])
    before, name = author.state(), author.reply["saved"]
    status = author.edit("flour.", "chalk.")
    assert status["kept"] == name and not status["behind"] and author.state() == before
    assert author.edit("later miller", "later miler")["slipped"]
    author.click(commands(author.reply)[0])
