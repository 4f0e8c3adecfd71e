"""The pages to look things up in: the gazetteer of the tiles, and all that is not a card."""

from collections.abc import Iterator, Mapping, Sequence

from realm.authoring.printing import flow
from realm.authoring.printing.colours import STEEL, UMBER, Ground, grounds
from realm.authoring.printing.flow import Paragraph
from realm.authoring.printing.pictures import Picture, Pictures
from realm.authoring.printing.selection import REFERENCE, TOWN, Pick, Selection
from realm.authoring.printing.text_pages import TextPage, section
from realm.authoring.printing.tiles import Tile
from realm.model.content import Content
from realm.model.horde import ACTIONS
from realm.prose.effects import effects_text
from realm.prose.horde import action_name, action_rule
from realm.prose.kinds import words_of
from realm.prose.words import capital, sentence

_LEGEND = (
    "A clearing shows its number, or the range to roll it from. A question mark is a clue: search "
    "there for what is listed below. Dashed paths and clearings are closed until they are found. "
    "Where two paths cross they do not meet."
)


def reference(content: Content, selection: Selection, pictures: Pictures) -> TextPage | None:
    paragraphs = []
    for kind, title in REFERENCE.items():
        if kind in selection:
            paragraphs.append(section(title, STEEL))
        for pick in selection.get(kind, ()):
            entry, words = content.table(kind)[pick.id], words_of(kind)(content)
            name, lines = words.heading(entry), words.text(entry)[words.no_numbers :]
            swatch = grounds(content)[pick.id] if kind == "terrain" else None
            picture = pictures.of(kind, entry, STEEL)
            paragraphs += _article(f"{kind}.{pick.id}", name, lines, entry.text, swatch, picture)
    if "element" in selection:
        paragraphs.append(section("Horde actions", STEEL))
        for action in ACTIONS:
            paragraphs.append(
                flow.rule(f"{capital(action_name(action))}: {action_rule(content, action)}")
            )
    return TextPage("Reference", "Reference", STEEL, "key", paragraphs) if paragraphs else None


def gazetteer(content: Content, selection: Selection, tiles: Mapping[str, Tile]) -> TextPage:
    paragraphs = [Paragraph(_LEGEND)]
    if TOWN in selection:
        town = content.settings.town
        paragraphs += _article("settings.town", town.name, [], town.text)
    for pick in selection.get("region", ()):
        paragraphs += _region(content, tiles[pick.id], pick)
    return TextPage("Gazetteer", "Gazetteer", UMBER, "signpost", paragraphs)


def _region(content: Content, tile: Tile, pick: Pick) -> Iterator[Paragraph]:
    region, clearings = tile.region, tile.clearings
    spots = ", ".join(f"{c.letter} {c.name} {c.number}" for c in clearings.values())
    lines = [f"{tile.terrain}: {spots}."]
    if tile.tangled:
        paths = [f"{clearings[one].name} to {clearings[other].name}" for one, other in region.paths]
        paths += [f"{clearings[key].name} to exit {edge}" for edge, key in region.exits.items()]
        lines.append(f"Paths: {', '.join(paths)}.")
    for kind, pairs in region.crossings.items():
        ways = (f"{clearings[one].name} to {clearings[other].name}" for one, other in pairs)
        lines.append(f"{content.path[kind].name}: {', '.join(ways)}.")
    for spot, site in region.sites.items():
        lines.append(f"{content.site[site].name} stands at {clearings[spot].name}.")
    for secret in region.secrets:
        finds = [f"a path to {clearings[secret.path].name}"] if secret.path else []
        finds += [effects_text(content, secret.do)] if secret.do else []
        where = f"Search {clearings[secret.at].name}, Wits {secret.wits}"
        lines.append(f"{where}: {secret.clue} {sentence('; '.join(finds))}")
    name = f"{pick.number}. {region.name}"
    return _article(f"region.{pick.id}", name, lines, region.text, tile.ground, tile.picture)


def _article(
    source: str,
    name: str,
    lines: Sequence[str],
    text: str,
    swatch: Ground | None = None,
    picture: Picture | None = None,
) -> Iterator[Paragraph]:
    yield Paragraph(
        name,
        "title",
        scale=1.25,
        above=0.7,
        heading=True,
        swatch=swatch,
        picture=picture,
        source=source,
    )
    for paragraph in (*map(flow.rule, lines), *flow.prose(text)):
        yield paragraph._replace(above=0.15, source=source)
