"""Character sheets."""

from functools import partial

from realm.authoring.printing import flow
from realm.authoring.printing.cards import stat_boxes
from realm.authoring.printing.colours import GREY, NAVY, SLATE, WHITE, tint
from realm.authoring.printing.flow import Paragraph
from realm.authoring.printing.pen import Box, Pen
from realm.authoring.printing.text_pages import TextPage, section
from realm.model.characters import STATS, Hero
from realm.model.content import Content
from realm.prose.cards import card_text
from realm.prose.wording import wording
from realm.prose.words import capital, names, sentence

_TRACK = 20
_TALLIES = ("Level", "Experience", "Gold", "Fame", "Notoriety", "Discoveries", "Quests", "Day")


def sheet(content: Content, hero: Hero) -> TextPage:
    settings = content.settings
    worn = {content.item[key].slot: content.item[key].name for key in hero.equipped}
    levels = ", ".join(f"{n + 2} at {xp}" for n, xp in enumerate(settings.levels.xp))
    deck = [key for key, copies in hero.deck.items() for _ in range(copies)]
    parts = {
        "Rules": [flow.rule(line) for line in card_text(content, "hero", hero)[1:]],
        "Equipped": [
            _blank(f"{capital(slot)}:", worn.get(slot, "")) for slot in settings.gear.slots
        ]
        * bool(content.item),
        "Bag and spells" if content.spell else "Bag": [_blank()] * 2,
        "Perks, traits and boons": [_blank()] * 2,
        "Hirelings": [_blank()] * min(settings.adventure.party + 1, 6) * bool(content.ally),
        "Quests": [_blank()] * min(settings.adventure.journal, 6),
        "Standing": [_blank(f"{f.name}:", str(f.standing)) for f in content.faction.values()],
        "Experience": [Paragraph(f"Level {levels}.")] if levels else [],
        "Gear deck": [Paragraph(sentence(names(content, "item", deck)))] if deck else [],
    }
    if (own := content.counter.get(hero.resource or "")) and own.shown:
        parts["Rules"].append(_blank(f"{own.name}:", str(own.start)))
    paragraphs = flow.prose(hero.text)
    for title, part in parts.items():
        paragraphs += [section(title, NAVY), *part] if part else []
    panel = partial(_panel, content, hero)
    return TextPage(
        hero.name, "Character sheet", NAVY, "figure", paragraphs, f"hero.{hero.id}", panel, 74
    )


def _blank(label: str = "", start: str = "") -> Paragraph:
    return Paragraph(f"{label} {start}", above=0.9, lead=len(label), blank=True)


def _panel(content: Content, hero: Hero, pen: Pen, box: Box) -> None:
    stats = [*((capital(stat), getattr(hero, stat)) for stat in STATS), ("Hit points", hero.hp)]
    say = wording(content)
    stats = [(say(label), value) for label, value in stats]
    for stat, place in zip(stats, box._replace(height=20).split(len(stats), 4), strict=True):
        start, now = place.split(2, 1)
        stat_boxes(pen, [stat], start, NAVY, 22)
        _space(pen, now, "Now")
    pen.label(say("Wounds"), Box(box.x, box.y + 23, 40, 5), 9, ink=NAVY, centred=False)
    for row in range(2):
        for n, cell in enumerate(Box(box.x, box.y + 28.5 + row * 9, box.width, 8).split(_TRACK, 1)):
            wound = row * _TRACK + n + 1
            # Shaded as far as the hit points that the hero starts with.
            pen.box(cell, tint(NAVY, 18) if wound <= hero.hp else WHITE, GREY, rounding=1)
            pen.label(str(wound), cell, 8, "plain", SLATE)
    starts = {"Level": " (1)", "Gold": f" ({content.settings.adventure.gold})"}
    row_box = Box(box.x, box.y + 50, box.width, 18)
    for name, place in zip(_TALLIES, row_box.split(len(_TALLIES), 2), strict=True):
        _space(pen, place, say(name) + starts.get(name, ""))


def _space(pen: Pen, box: Box, label: str) -> None:
    pen.box(box, WHITE, GREY, rounding=1.2)
    pen.label(label, box._replace(y=box.y + box.height - 5, height=4.5), 8, "plain", SLATE)
