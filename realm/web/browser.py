"""Opening the player's browser."""

import webbrowser
from threading import Thread


def open_browser(address: str) -> None:
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
