"""The files of a site.

All but a few lie in folders that are named for their contents, and `index.html` names those. So a
browser that has one version of that page can never be given a part of another.
"""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from html import escape
from string import Template
from typing import NamedTuple

from realm.core.errors import RealmError
from realm.model.content import Content
from realm.session.starts import tutorial_pack
from realm.storage.packs.art import gallery
from realm.storage.packs.bundles import zipped
from realm.storage.packs.loading import read_packs
from realm.web.published.bundle import with_sound_art
from realm.web.published.game import Use, game_files
from realm.web.publishing import engine
from realm.web.publishing.words import WORDS
from realm.web.site import STATIC, front_end

Files = dict[str, bytes]

INDEX = "index.html"
_RULE = "\n\n" + "=" * 78 + "\n"


class Packs(NamedTuple):
    """All that a site takes from its author."""

    id: str
    title: str
    stacks: dict[Use, Content]
    # Each picture's file and bytes, by `KIND/ID`.
    art: dict[str, tuple[str, bytes]]


def checked_packs(names: Sequence[str]) -> Packs:
    """Raises `PackError`. Only entries and their pictures are taken, never a pack's own files."""
    stacks: dict[Use, Content] = {}
    art: dict[str, tuple[str, bytes]] = {}
    uses: dict[Use, Sequence[str]] = {
        "tutorial": [tutorial_pack()],
        "tavern": ["tavern", *names],
        "adventure": names or ["base"],
    }
    for use, stack in uses.items():
        loaded = read_packs(stack)
        pictures = gallery(loaded)
        stacks[use] = with_sound_art(loaded)
        for (kind, key), picture in pictures.items():
            data = picture.read()
            art[f"{kind}/{key}"] = _digest(data) + picture.path.suffix.lower(), data
    named = [pack for pack in stacks["adventure"].packs if pack.id in loaded.asked]
    return Packs("+".join(sorted(pack.id for pack in named)), named[-1].name, stacks, art)


def site_files(packs: Packs, game_id: str) -> Files:
    """By path, with `index.html` first."""
    built = {name[1:]: path.read_bytes() for name, path in front_end().items() if name != "/"}
    if "published/python/worker.js" not in built:
        raise RealmError(f"{STATIC} was built without Pyodide. Install Realm again with pip.")
    shared = {n: data for n, data in built.items() if n.startswith(("icons/", "favicon."))}
    app, app_files = _folder("app", _within(built, "published/app/") | shared)
    python, python_files = _folder(
        "python", _within(built, "published/python/") | dict(engine.zips())
    )
    art, art_files = _folder("art", dict(packs.art.values()))
    addresses = {entry: f"{art}/{name}" for entry, (name, _) in packs.art.items()}
    content = zipped(game_files(packs.title, packs.stacks, addresses))
    game, content_files = _folder("game", {"game.zip": content})

    notices = [built["licences.txt"].decode(), built["published/licences.txt"].decode()]
    notices += map(engine.licence, engine.libraries())
    # With a byte order mark, since a host may not say how its text files are encoded.
    licences = _RULE.join([WORDS["licences_head"], *notices]).encode("utf-8-sig")
    files = app_files | python_files | art_files | content_files | {"licences.txt": licences}

    version = _digest(json.dumps([game_id, WORDS, _integrity(files)]).encode())
    sizes = {name: len(data) for name, data in (python_files | content_files).items()}
    settings = {"id": game_id, "version": version, "python": python, "game": game, "sizes": sizes}
    # The quotes only keep the template's own JSON well formed.
    template = built["published/index.html"].decode().replace('"$settings"', "$settings")
    page = Template(template).substitute(
        {key: escape(words) for key, words in WORDS.items()},
        title=escape(packs.title),
        app=app,
        settings=json.dumps(settings | {"words": WORDS}).replace("<", "\\u003c"),
    )
    kept = {"id": game_id, "version": version, "files": _integrity(files)}
    worker = b"const SITE = %s;\n%s" % (json.dumps(kept).encode(), built["published/offline.js"])
    # GitHub Pages would otherwise run Jekyll over the site.
    return {INDEX: page.encode(), "offline.js": worker, ".nojekyll": b"", **files}


def _within(files: Files, folder: str) -> Files:
    return {n.removeprefix(folder): data for n, data in files.items() if n.startswith(folder)}


def _folder(role: str, files: Mapping[str, bytes]) -> tuple[str, Files]:
    folder = f"{role}-{_digest(json.dumps(_integrity(files)).encode())}"
    return folder, {f"{folder}/{name}": files[name] for name in sorted(files)}


def _integrity(files: Mapping[str, bytes]) -> dict[str, str]:
    return {n: f"sha256-{b64encode(sha256(files[n]).digest()).decode()}" for n in sorted(files)}


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
