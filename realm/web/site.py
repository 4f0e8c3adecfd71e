"""The addresses that are served: the front end's files, and one for the application."""

import json
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from realm.core.errors import RealmError
from realm.present.app.application import Application, BadRequest
from realm.present.chrome import WORDS
from realm.web.gallery import Gallery
from realm.web.guard import Guard, Keys

STATIC = Path(__file__).parent / "static"
LARGEST_REQUEST = 16_384
# Not the system's table, which is wrong on some Windows machines.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}
_ART_HEADERS = {
    # An SVG that is opened by itself is a document. This keeps its scripts from running.
    "Content-Security-Policy": "sandbox; default-src 'none'; "
    "style-src 'unsafe-inline'; img-src data:",
    "Cache-Control": "private, no-cache",
}


def front_end(folder: Path = STATIC) -> dict[str, Path]:
    """Each file by its address. A request is only ever looked up here, never made into a path."""
    if not (folder / "index.html").is_file():
        raise RealmError(
            "This copy of Realm has no browser front end. Install it again with pip, "
            "or in a checkout run `npm ci` and `npm run build` in frontend/."
        )
    found = (path for path in folder.rglob("*") if path.is_file())
    files = {f"/{path.relative_to(folder).as_posix()}": path for path in found}
    return files | {"/": folder / "index.html"}


def answering(handle: Callable[[Any], object]) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint that takes and gives JSON."""

    async def endpoint(request: Request) -> Response:
        body = b""
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_REQUEST:
                    return PlainTextResponse(f"A request has at most {LARGEST_REQUEST} bytes.", 413)
            asked = json.loads(body)
        except (ValueError, RecursionError, ClientDisconnect):
            return PlainTextResponse("A request is JSON.", 400)
        try:
            # Nothing is awaited here, so one request is finished before the next is begun.
            return _json(handle(asked))
        except BadRequest as error:
            return PlainTextResponse(str(error), 400)

    return endpoint


def site(
    application: Application,
    files: dict[str, Path],
    gallery: Gallery,
    keys: Keys,
    previewing: Sequence[Route] = (),
) -> ASGIApp:
    async def no_preview(_: Request) -> Response:
        # This status tells the page's EventSource not to ask again.
        return Response(status_code=204)

    async def words(_: Request) -> Response:
        return _json(WORDS)

    async def file(request: Request) -> Response:
        return _file(files.get(request.scope["path"]))

    async def art(request: Request) -> Response:
        if (found := gallery.file(**request.path_params)) is None:
            return _file(None)
        return Response(found.read(), 200, _ART_HEADERS, _TYPES[found.path.suffix.lower()])

    plain = [
        Route("/api", answering(application.handle), methods=["POST"]),
        Route("/preview", no_preview),
    ]
    routes = [
        *(previewing or plain),
        Route("/words.json", words),
        Route("/art/{kind}/{key}", art),
        Route("/{path:path}", file),
    ]
    public = frozenset(files).difference(["/", "/index.html"]).union(["/words.json"])
    return Guard(Starlette(routes=routes), keys, public)


def _file(path: Path | None) -> Response:
    if path is None or not path.is_file():
        return PlainTextResponse("There is no such page.", 404)
    return FileResponse(
        path, media_type=_TYPES.get(path.suffix.lower(), "application/octet-stream")
    )


def _json(data: object) -> Response:
    # Escaped to ASCII, since a name on the disk or a typed line may hold half a character.
    return Response(json.dumps(data, separators=(",", ":")), media_type="application/json")
