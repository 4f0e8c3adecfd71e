"""Watches the folders, checks them in the background, and keeps each open page told."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from watchfiles import Change, awatch

from realm.authoring.check import inspect, play_tests
from realm.authoring.sheets import SAVED_AS
from realm.authoring.workshop.words import WORDS
from realm.present.app.application import Application
from realm.present.bugs import apology
from realm.storage.packs.art import IMAGE_SUFFIXES
from realm.storage.packs.files import is_clutter
from realm.storage.packs.loading import Loaded, read_packs
from realm.storage.packs.memory import Memory
from realm.storage.packs.sheets.reading import Sheet
from realm.storage.saves.folders import folders
from realm.web.preview.library import EditedLibrary
from realm.web.preview.state import Preview
from realm.web.site import answering

_SUFFIXES = (".toml", *Sheet.suffixes, *SAVED_AS, *IMAGE_SUFFIXES)
# Milliseconds: the quiet that ends one save, and the longest that a run of saves is waited for.
_QUIET, _LONGEST = 50, 500
# Seconds: long enough for a page to fetch and draw the game before slower work begins.
_PAUSE = 0.3


class Live:
    """All but `_inspected` runs in the event loop, so no move is ever played during a reload."""

    def __init__(self, application: Application, library: EditedLibrary) -> None:
        self._preview, self._stopped = Preview(application, library), asyncio.Event()
        self._pages: set[asyncio.Event] = set()
        self._unchecked = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        # The checking thread's own.
        self._memory = Memory()

    def routes(self) -> list[Route]:
        return [
            Route("/api", answering(self._play), methods=["POST"]),
            Route("/preview", self._stream),
            Route("/workshop", answering(self._handle), methods=["POST"]),
        ]

    def start(self) -> None:
        self._tasks = [asyncio.create_task(work) for work in (self._watch(), self._check())]

    async def stop(self) -> None:
        self._stopped.set()
        self._tell()
        watching, checking = self._tasks
        checking.cancel()
        self._flush()
        await watching

    def _play(self, request: Any) -> dict[str, Any]:
        application = self._preview.application
        session = application.session
        saved = session and session.path
        reply = application.handle(request)
        if application.session is not session or (session and session.path != saved):
            self._tell()
        return reply

    def _handle(self, request: Any) -> dict[str, Any]:
        self._tell()
        return self._preview.handle(request)

    def _tell(self) -> None:
        for page in self._pages:
            page.set()

    async def _stream(self, _: Request) -> Response:
        return StreamingResponse(self._statuses(), media_type="text/event-stream")

    async def _statuses(self) -> AsyncIterator[str]:
        news, last = asyncio.Event(), ""
        self._pages.add(news)
        self._unchecked.set()
        try:
            while not self._stopped.is_set():
                news.clear()
                if (status := json.dumps(self._preview.status())) != last:
                    yield f"data: {(last := status)}\n\n"
                await news.wait()
        finally:
            self._pages.discard(news)

    async def _watch(self) -> None:
        while not self._stopped.is_set():
            try:
                await self._watch_these(self._roots())
            except FileNotFoundError:
                await asyncio.sleep(_PAUSE)
            except (OSError, RuntimeError) as error:
                self._preview.trouble = f"{WORDS['unwatched']} {error}"
                self._tell()
                return

    async def _watch_these(self, roots: dict[Path, int]) -> None:
        """Until a folder is added, removed or replaced, which a watch on it would not survive."""
        first = True
        async for changed in awatch(
            *roots,
            watch_filter=self._matters,
            debounce=_LONGEST,
            step=_QUIET,
            stop_event=self._stopped,
            rust_timeout=_LONGEST // 2,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            replaced = self._roots() != roots
            # The first time, for whatever was saved before the watch began.
            if changed or first or replaced:
                self._reload()
            first = False
            if self._roots() != roots or replaced:
                return

    def _roots(self) -> dict[Path, int]:
        roots = {}
        for folder in self._preview.library.folders:
            with suppress(OSError):
                roots[folder] = folder.stat().st_ino
        return roots

    def _matters(self, change: Change, name: str) -> bool:
        """Not an editor's own files, nor a save, which may be kept within the pack's folder."""
        path, library = Path(name), self._preview.library
        inside = (path.relative_to(f) for f in library.folders if path.is_relative_to(f))
        if any(map(is_clutter, next(inside, Path()).parts)):
            return False
        if path.suffix.lower() in _SUFFIXES or path.is_dir():
            return True
        # What has gone may have been a folder.
        return change == Change.deleted and path.parent not in map(Path.resolve, folders())

    def _reload(self) -> None:
        try:
            self._preview.trouble = None
            self._preview.reload()
        except Exception as error:
            self._preview.trouble = apology(error)
        self._tell()
        self._unchecked.set()
        asyncio.get_running_loop().call_later(_PAUSE, self._flush)

    def _flush(self) -> None:
        """A game under new packs is slow to write, so that waits until the page has it."""
        self._preview.follower.flush()

    async def _check(self) -> None:
        preview, done = self._preview, -1
        while await self._unchecked.wait():
            self._unchecked.clear()
            await asyncio.sleep(_PAUSE)
            # Beside a slip, most warnings are only its echoes.
            if not self._pages or preview.slipped or done == (reading := preview.readings):
                continue
            try:
                loaded = await asyncio.to_thread(self._inspected)
                # Games share caches, so story tests are played here, with moves between them.
                for _ in play_tests(loaded):
                    await asyncio.sleep(0.02)
                    if reading != preview.readings:
                        break
                if reading == preview.readings:
                    preview.checked(loaded.report.problems)
            except Exception as error:
                preview.trouble = apology(error)
            done = reading
            self._tell()

    def _inspected(self) -> Loaded:
        loaded = read_packs(self._preview.library.names, with_tests=True, memory=self._memory)
        inspect(loaded)
        return loaded
