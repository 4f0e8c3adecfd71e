"""The one loop: draw a screen's page, read a line, and hand it back."""

from realm.present.blocks import Block, Cards, Passage, prose
from realm.present.page import Action, Page
from realm.present.screen import Answer, Screen
from realm.present.spoken import gist
from realm.present.text import Text, joined, styled
from realm.terminal.console import Console, has_board, is_bare


def page_blocks(page: Page, *, asked_for: bool = True) -> list[Block]:
    """All that stands above the prompt: the title, the blocks, and what cannot be had."""
    title = [styled("title", page.title)] if page.title else []
    # Beside a board the cards show their prices, so the reasons wait for `look`.
    shown = page.actions if asked_for or not has_board(page.blocks) else ()
    closed = [action for action in shown if action.closed and not action.first]
    blocks = [block for block in page.blocks if not _repeats_actions(block)]
    return [*prose(title), *blocks, *prose(_not_open(closed))]


def _not_open(closed: list[Action]) -> list[Text]:
    """Several wares that are too dear share a line."""
    dear = [action for action in closed if action.price]
    dear = dear if dear[1:] else []
    lines: list[Text] = [
        [("margin", "Not open: "), *joined([str(action.command), gist(action)], ": ")]
        for action in closed
        if action not in dear
    ]
    if dear:
        # A label is a verb and then the ware's name.
        wares = ", ".join(f"{each.label.split(' ', 1)[-1]} ({each.price})" for each in dear)
        lines.append([("margin", "Too dear: "), ("dim", f"{wares}.")])
    return lines


def _repeats_actions(block: Block) -> bool:
    """An untitled shelf of bare cards is there to be clicked: the options say more."""
    shelf = block.cards if isinstance(block, Cards) and not block.title else ()
    return bool(shelf) and all(card.entry and is_bare(card) for card in shelf)


class Conversation:
    def __init__(self, screen: Screen, console: Console) -> None:
        self._screen, self._console = screen, console
        # The page that was drawn last, and the last that a move led to.
        self._drawn = self._position = Page("")

    def run(self) -> bool:
        """Until the player leaves. False if it was by the end of input."""
        answer = Answer(moved=True, opened=True)
        while True:
            try:
                page = self._draw(answer)
                answer = self._exchange(page, fresh=answer.moved or answer.opened)
                if answer.leaving and self._may_leave():
                    return True
            except EOFError:
                if self._may_leave():
                    return False
                answer = Answer()
            except KeyboardInterrupt:
                if not self._console.interactive:
                    raise
                self._console.say(styled("warn", "Stopped."))
                answer = Answer(moved=True)

    def _draw(self, answer: Answer) -> Page:
        page, console = self._screen.page(), self._console
        console.show(answer.remark)
        if answer.error:
            console.say(styled("bad", answer.error))
        if answer.moved or answer.opened:
            blocks = page_blocks(
                self._without_old_refusals(page, answer), asked_for=not answer.moved
            )
            known = [seen for seen in (self._drawn, self._position) if seen.title == page.title]
            if known and not answer.opened:
                blocks = [*console.changed(blocks, page_blocks(known[0]))]
            if any(isinstance(each, Passage) and console.holds(each) for each in page.blocks):
                rest = [each for each in page.blocks if not isinstance(each, Passage)]
                blocks = page_blocks(page._replace(title="", blocks=rest), asked_for=False)
            elif any(isinstance(each, Passage) for each in page.blocks):
                # A scene that opens again is told again.
                blocks = page_blocks(page, asked_for=not answer.moved)
            console.show_page(blocks, asked_for=not answer.moved)
            self._drawn = page
            self._position = page if answer.moved else self._position
        return page

    def _without_old_refusals(self, page: Page, answer: Answer) -> Page:
        """After a move, what was closed on the last page too is not told again."""
        told = {action.command for action in self._drawn.actions if action.closed and answer.moved}
        return page._replace(actions=[each for each in page.actions if each.command not in told])

    def _exchange(self, page: Page, *, fresh: bool) -> Answer:
        typed = self._console.ask(self._screen, page, fresh=fresh)
        answer = Answer()
        try:
            answer = self._screen.answer(typed)
        finally:
            self._console.echo(typed, str(answer.meant or ""))
        return answer

    def _may_leave(self) -> bool:
        return True
