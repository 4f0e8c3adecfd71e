"""Listening on loopback."""

import errno
import socket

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


def serve(app: ASGIApp, listener: socket.socket) -> None:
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
    uvicorn.Server(config).run([listener])
