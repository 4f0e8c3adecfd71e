"""A selection as the bytes of a PDF."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from realm.authoring.printing import backs, cards, tiles
from realm.authoring.printing.backs import CONTINUED, Backs
from realm.authoring.printing.colours import INKS, SLATE, WHITE, grounds
from realm.authoring.printing.decks import MAP, deck_of
from realm.authoring.printing.flow import Paragraph
from realm.authoring.printing.fonts import Fonts
from realm.authoring.printing.pages import Book, Piece, add_cards, add_tiles
from realm.authoring.printing.pictures import Pictures
from realm.authoring.printing.reference import gazetteer, reference
from realm.authoring.printing.selection import CARDS, TOWN, Selection
from realm.authoring.printing.sheets import sheet
from realm.authoring.printing.text_pages import TextPage, add_text_page
from realm.authoring.printing.wording import worded_face, worded_page
from realm.core.errors import RealmError
from realm.model.content import Content
from realm.model.land import Region
from realm.present.chrome import WORDS
from realm.prose.kinds import words_of
from realm.prose.wording import wording
from realm.storage.packs.art import Art

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MOST_PIECES = 20_000
_CREDITS = TextPage(
    WORDS["credits"], "Reference", SLATE, "star", [Paragraph(WORDS["credit_icons"])]
)


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    cards: int
    tiles: int
    # Entries, as `monster.wolf`, whose text goes on to a further card.
    continued: list[str]
    # By entry: characters that no font has, and letters that should join and do not.
    missing: dict[str, str]
    unjoined: dict[str, str]


def render(
    content: Content,
    selection: Selection,
    gallery: Mapping[tuple[str, str], Art],
    paper: str = "a4",
    copies: bool = False,
    font_files: Sequence[Path] = (),
    back_art: Mapping[str, Art] | None = None,
) -> Printed:
    """`back_art` has the packs' own pictures by deck. With None, there are no backs."""
    pieces = sum(pick.copies if copies else 1 for picks in selection.values() for pick in picks)
    if pieces > MOST_PIECES:
        raise RealmError(
            f"That is {pieces} cards, and one file holds {MOST_PIECES}. "
            "Print fewer with --kind or --own, or leave out --copies."
        )
    fonts, pictures = Fonts(font_files), Pictures(gallery)
    book = Book(content.packs[-1].name, PAPERS[paper], fonts, back_art is not None)
    decks = Backs(content, pictures, back_art or {})
    continued: list[str] = []
    deck = list(_cards(content, selection, copies, fonts, pictures, decks, continued))
    regions = (content.region[pick.id] for pick in selection.get("region", ()))
    laid = {region.id: _tile(content, region, pictures) for region in regions}
    land = list(_tiles(content, selection, copies, laid, decks))
    say = wording(content)
    add_cards(book, deck, {kind: say(title) for kind, title in CARDS.items()})
    add_tiles(book, land, say("Regions"))
    heroes = [content.hero[pick.id] for pick in selection.get("hero", ())]
    text_pages = [
        gazetteer(content, selection, laid) if land else None,
        *(sheet(content, h)._replace(picture=pictures.of("hero", h, WHITE)) for h in heroes),
        reference(content, selection, pictures),
    ]
    for page in filter(None, text_pages):
        book.fresh_sheet()
        add_text_page(book, worded_page(content, page))
    if pictures.need_credit:
        add_text_page(book, _CREDITS)
    missing, unjoined = (
        {source: "".join(sorted(chars)) for source, chars in faults.items()}
        for faults in (fonts.missing, fonts.unjoined)
    )
    continued = list(dict.fromkeys(continued))
    return Printed(book.finish(), book.pages, len(deck), len(land), continued, missing, unjoined)


def _cards(
    content: Content,
    selection: Selection,
    copies: bool,
    fonts: Fonts,
    pictures: Pictures,
    decks: Backs,
    continued: list[str],
) -> Iterator[Piece]:
    for kind in CARDS:
        for pick in selection.get(kind, ()):
            entry = content.table(kind)[pick.id]
            for n, face in enumerate(words_of(kind)(content).faces(entry)):
                back = decks.of(deck_of(kind, entry), face.kind if n else "")
                land = [grounds(content)[key] for key in face.terrains]
                picture = pictures.of(kind, entry, INKS[face.ink])
                for card in cards.lay_out(fonts, worded_face(content, face), land, picture):
                    draw = partial(cards.draw, card=card, number=pick.number, copies=pick.copies)
                    # Only the first card is shuffled into a deck; the rest are for looking up.
                    times = pick.copies if copies and card.part == 1 else 1
                    behind = partial(backs.draw_card, back=back if card.part == 1 else CONTINUED)
                    yield from [Piece(kind, pick.id, draw, behind)] * times
                    if card.part == 2:
                        continued.append(f"{kind}.{pick.id}")


def _tile(content: Content, region: Region, pictures: Pictures) -> tiles.Tile:
    tile = tiles.lay_out(content, region)
    return tile._replace(picture=pictures.of("region", region, tile.ground.dark))


def _tiles(
    content: Content, selection: Selection, copies: bool, laid: dict[str, tiles.Tile], decks: Backs
) -> Iterator[Piece]:
    if TOWN in selection:
        town = partial(tiles.draw_town, town=content.settings.town)
        # Town is never shuffled, so it is the same on both sides.
        yield Piece("settings", TOWN, town, town)
    for pick in selection.get("region", ()):
        draw = partial(tiles.draw, tile=laid[pick.id], number=pick.number, copies=pick.copies)
        behind = partial(backs.draw_tile, back=decks.of(MAP))
        yield from [Piece("region", pick.id, draw, behind)] * (pick.copies if copies else 1)
