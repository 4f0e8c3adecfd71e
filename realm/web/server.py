"""Listening on loopback."""

import errno
import socket
from typing import Protocol

import uvicorn
from starlette.types import ASGIApp

from realm.core.errors import RealmError
from realm.web.guard import LOOPBACK


def listen(port: int) -> socket.socket:
    """With port 0, the system picks a free one."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "is not open to you"
        raise RealmError(
            f"Port {port} {cause}. Choose another with --port, or leave --port out."
        ) from None
    # Or the body of each reply would wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Companion(Protocol):
    """Work that goes on beside the server, in its event loop."""

    def start(self) -> None: ...

    async def stop(self) -> None:
        """Called first, so that it can end the responses that it holds open."""


class _Server(uvicorn.Server):
    companion: Companion | None = None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self.companion:
            self.companion.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self.companion:
            await self.companion.stop()
        await super().shutdown(sockets)


def serve(app: ASGIApp, listener: socket.socket, companion: Companion | None = None) -> None:
    """Until the process is told to stop."""
    config = uvicorn.Config(
        app,
        log_level="error",
        # Its lines would hold the token.
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    server = _Server(config)
    server.companion = companion
    server.run([listener])
