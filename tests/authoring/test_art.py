"""Icons and art: on every kind, and what `check` says of them."""

import json
import os
import sys
from io import BytesIO
from pathlib import Path

import pytest
from attrs import evolve
from PIL import Image

from realm.authoring import pictures
from realm.authoring.check import check_packs
from realm.model.content import KINDS
from realm.present.app.pictures import illustrate
from realm.present.blocks import Card
from realm.present.page import as_data
from realm.present.pictured import SECRET_KINDS, pictured
from realm.storage.packs.art import gallery
from realm.storage.packs.loading import read_packs
from tests.authoring.kit import data, realm
from tests.helpers import write_pack

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V8z"/></svg>'
NAMES = ("wolf-head", "wolf-howl", "wolf-trap", "werewolf", "teapot", "rat")


@pytest.fixture(autouse=True)
def icons(tmp_path, monkeypatch):
    """A few icons, and those of `core`."""
    core = read_packs(["core"]).playable()
    names = {entry.icon for kind in KINDS for entry in core.table(kind).values()} | {*NAMES}
    (tmp_path / "0.json").write_text(json.dumps(dict.fromkeys(names, "M0 0h9v9z")))
    monkeypatch.setattr(pictures, "ICONS", tmp_path)


def image(format, size=(4, 4)):
    Image.new("L", size).save(file := BytesIO(), format)
    return file.getvalue()


def problems(line, files=(), manifest=""):
    """What is said of a terrain with this line, as (severity, line, message)."""
    write_pack(Path("pack"), f'[terrain.bog]\nname = "Bog"\n{line}\n')
    with Path("pack/pack.toml").open("a", encoding="utf-8") as file:
        file.write(f"\n{manifest}\n")
    for name, contents in dict(files).items():
        Path("pack", name).parent.mkdir(exist_ok=True)
        Path("pack", name).write_bytes(contents)
    found = check_packs(["pack"]).problems
    return [
        (each.severity, each.line, each.message)
        for each in found
        if each.message.startswith(("terrain.bog.art", "terrain.bog.icon", "pack.backs"))
    ]


def test_every_kind_takes_both_and_the_browser_is_sent_them(base):
    keys = {kind: next(iter(base.table(kind))) for kind in KINDS if kind != "test"}
    both = 'icon = "rat"\nart = "a.svg"\n'
    changes = "".join(f"[{kind}.{key}]\nchange = true\n{both}" for kind, key in keys.items())
    write_pack(Path("all"), f"{changes}[test.one]\nthen = ['in_town']\n{both}", ["base"])
    Path("all/a.svg").write_bytes(SVG)
    loaded = read_packs(["all"], with_tests=True)
    content, found = loaded.playable(), gallery(loaded)
    assert {kind for kind, _ in found} == set(KINDS)
    assert all(art.read() == SVG for art in found.values())

    class Library:
        def art(self, kind, entry):
            return found[kind, entry.id].name

    cards = [Card("", entry=pictured(kind, content.table(kind)[key])) for kind, key in keys.items()]
    page = {"blocks": [as_data(card) for card in cards], "actions": []}
    reply = {"page": page, "screen": "game", "game": None, "log": [], "panels": {}, "news": []}
    illustrate(reply := reply | {"faces": {}}, content, Library())
    names = ["/".join(block["entry"]) for block in page["blocks"]]
    assert names == [f"{kind}/{key}" for kind, key in keys.items()]
    assert reply["pictures"] == {name: {"icon": "rat", "art": "a.svg"} for name in names}


@pytest.mark.parametrize("kind", SECRET_KINDS)
def test_a_page_names_a_secret_entrys_picture_without_its_id(base, kind):
    entry = next(iter(base.table(kind).values()))
    assert entry.id not in pictured(kind, entry)[1]
    assert pictured(kind, evolve(entry, icon="")) is None


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("a.svg", SVG),
        ("a.svg", b"\xef\xbb\xbf" + SVG),
        ("Art/A.PNG", image("PNG", (4096, 1))),
        ("a.jpeg", image("JPEG")),
        ("a.gif", image("GIF")),
        ("a.webp", image("WEBP")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_sound_art_passes(name, contents):
    assert problems(f"art = '{name.replace('/', chr(92))}'", {name: contents}) == []


@pytest.mark.parametrize(
    ("art", "files", "said"),
    [
        ("bog.png", {}, "is not a file in the pack"),
        ("art/bog.png", {"art/bog.jpg": image("JPEG")}, "did you mean `art/bog.jpg`?"),
        ("a.svg", {"art/a.svg": SVG}, "did you mean `art/a.svg`?"),
        ("pack/art/a.svg", {"art/a.svg": SVG}, "did you mean `art/a.svg`?"),
        ("a.svg", {"a.svg.txt": SVG}, "saved it as `a.svg.txt`, so rename that"),
        ("a.png", {"a.png": bytes(4_000_001)}, "larger than 4 MB"),
        ("a.png", {"a.png": image("PNG", (2, 4097))}, "is 2 by 4097 pixels; scale it down"),
        ("a.bmp", {"a.bmp": image("BMP")}, "is not one of .png"),
        ("a.png", {"a.png": image("BMP")}, "is not a PNG image"),
        ("a.png", {"a.png": image("PNG")[:-20]}, "is damaged"),
        ("a.png", {"a.png": SVG}, "is not a PNG image"),
        ("a.jpg", {"a.jpg": b""}, "is not a JPG image"),
        ("a.svg", {"a.svg": image("PNG")}, "is not an SVG"),
        ("a.svg", {"a.svg": b"<html/>"}, "is not an SVG"),
        ("a.svg", {"a.svg": b"<svg/>"}, "blank in a browser; add `xmlns="),
        ("../a.svg", {"../a.svg": SVG}, "is outside"),
        ("../pack/a.svg", {"a.svg": SVG}, "is outside"),
        ("{}/pack/a.svg", {"a.svg": SVG}, "is a whole path"),
        ("Z:\\art\\a.svg", {}, "whole path" if os.name == "posix" else "is outside"),
        ("A.svg", {"a.svg": SVG}, "letter case from `a.svg`"),
        ("art/a.svg", {"Art/a.svg": SVG}, "letter case from `Art/a.svg`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unsound_art_is_an_error_at_its_line(art, files, said):
    [(severity, line, message)] = problems(f"art = '{art.format(Path.cwd())}'", files)
    assert (severity, line) == ("error", 3) and said in message


@pytest.mark.skipif(sys.platform != "linux", reason="It needs links, and case to matter")
def test_a_link_that_leads_out_and_a_twin_in_another_case_are_errors():
    assert (
        "letter case from `A.svg`" in problems('art = "a.svg"', {"a.svg": SVG, "A.svg": SVG})[0][2]
    )
    Path("out.svg").write_bytes(SVG)
    Path("pack/link.svg").symlink_to(Path("out.svg").resolve())
    assert "is outside" in problems('art = "link.svg"')[0][2]


def test_an_image_under_another_images_suffix_is_a_warning():
    [(severity, _, message)] = problems('art = "a.png"', {"a.png": image("JPEG")})
    assert severity == "warning" and message.endswith("really a JPG image; end its name in `.jpg`")


@pytest.mark.parametrize(
    ("icon", "fix"),
    [
        ("wolf", "did you mean `wolf-head`, `wolf-howl` or `wolf-trap`?"),
        ("taepot", "did you mean `teapot`?"),
        ("Wolf Head", "did you mean `wolf-head`?"),
        ("https://game-icons.net/1x1/lorc/wolf-howl.html", "did you mean `wolf-howl`?"),
        ("bog.png", "a file of your own goes in `art`"),
        ("art/teapot.svg", "goes in `art`, or did you mean `teapot`?"),
        ("zzz", "game-icons.net has the names"),
    ],
)
def test_an_unknown_icon_is_a_warning_with_near_names(icon, fix):
    [(severity, line, message)] = problems(f'icon = "{icon}"')
    assert (severity, line) == ("warning", 3) and message.endswith(fix)
    assert problems('icon = " Teapot"') == []


@pytest.mark.parametrize(
    ("backs", "said"),
    [
        ('gaer = "a.svg"', "did you mean `gear`?"),
        ('trap = "a.svg"', "give away the trap cards in a deck; write `encounters`"),
        ('all = "gone.svg"', "is not a file"),
        ('map = "torn.svg"', "is not an SVG"),
    ],
)
def test_the_pictures_for_backs_are_checked(backs, said):
    [(severity, _, message)] = problems("", {"a.svg": SVG, "torn.svg": b"<"}, f"backs.{backs}")
    assert severity == "error" and said in message


def test_a_bundle_holds_the_pictures_for_backs():
    assert problems("", {"a.svg": SVG}, 'backs.gear = "a.svg"') == []
    realm("bundle pack -o pack.zip")
    assert data("check pack.zip")["ok"]
