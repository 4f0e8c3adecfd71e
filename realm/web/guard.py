"""Who may ask, and what a browser may do with the answer."""

from secrets import compare_digest, token_urlsafe

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_NO_TOKEN = "Open the whole address that realm web printed when it started."


class Keys:
    """The token is in the address, not a cookie, which every port of this host would be sent."""

    def __init__(self, port: int) -> None:
        self.port, self.token = port, token_urlsafe(24)
        self.address = f"http://{LOOPBACK}:{port}/?token={self.token}"
        self._ticket: str | None = None

    def ticket(self) -> str:
        """An address that works once, for a browser's command line, which any user can read."""
        self._ticket = token_urlsafe(24)
        return f"http://{LOOPBACK}:{self.port}/?ticket={self._ticket}"

    def redeem(self, ticket: str) -> bool:
        valid = self._ticket is not None and _same(ticket, self._ticket)
        if valid:
            self._ticket = None
        return valid


class Guard:
    def __init__(self, app: ASGIApp, keys: Keys, public: frozenset[str]) -> None:
        """The paths in `public` are the same on every machine, and need no token."""
        self._app, self._keys, self._public = app, keys, public
        # A browser leaves out the port if it is the usual one.
        ends = (":80", "") if keys.port == 80 else (f":{keys.port}",)
        self._hosts = {name + end for name in (LOOPBACK, "localhost") for end in ends}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._instead(Request(scope)) or self._app
        await app(scope, receive, send_guarded)

    def _instead(self, request: Request) -> Response | None:
        host, keys = request.headers.get("host", "").lower(), self._keys
        if host not in self._hosts:
            return PlainTextResponse(f"Realm answers only to {LOOPBACK} and localhost.", 403)
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("Realm answers only its own page.", 403)
        query = request.query_params
        if request.scope["path"] in self._public or _same(query.get("token", ""), keys.token):
            return None
        if keys.redeem(query.get("ticket", "")):
            return RedirectResponse(keys.address, 303)
        return PlainTextResponse(_NO_TOKEN, 403)


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())
