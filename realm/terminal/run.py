"""Playing a session on the front end that suits the flags and the terminal."""

from realm.session.session import Session
from realm.terminal.console import open_console


def run(session: Session, *, as_json: bool, plain: bool) -> bool:
    """Play, then close the session. True if the player saw the game out and is still there."""
    with session:
        if as_json:
            from realm.terminal.machine import play_json

            play_json(session)
            stayed = False
        else:
            from realm.terminal.conversation import Conversation

            console = open_console(plain)
            with console.attending():
                stayed = Conversation(session, console).play()
        if session.save_error:
            # One last try, whose failure is the command's.
            session.save()
    return stayed and session.outcome() is not None
