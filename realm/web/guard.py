"""Who may ask, and what a browser may do with the answer."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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


class Guard:
    """The token is in the address, not a cookie, which every port of this host would be sent."""

    def __init__(self, app: ASGIApp, port: int, token: str, public: frozenset[str]) -> None:
        """The paths in `public` are the same on every machine, and need no token."""
        self._app, self._token, self._public = app, token.encode(), public
        # A browser leaves out the port if it is the usual one.
        ends = (f":{port}", "") if port == 80 else (f":{port}",)
        self._hosts = {name + end for name in ("127.0.0.1", "localhost") for end in ends}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(Request(scope))
        app = PlainTextResponse(refusal, 403) if refusal else self._app
        await app(scope, receive, send_guarded)

    def _refusal(self, request: Request) -> str | None:
        host = request.headers.get("host", "").lower()
        if host not in self._hosts:
            return "Realm answers only to 127.0.0.1 and localhost."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "Realm answers only its own page."
        if request.scope["path"] in self._public:
            return None
        token = request.query_params.get("token", "").encode(errors="replace")
        return None if compare_digest(token, self._token) else _NO_TOKEN
