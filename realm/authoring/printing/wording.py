"""Printed cards and pages in a pack's own words."""

from realm.authoring.printing.text_pages import TextPage
from realm.model.content import Content
from realm.prose.kinds.base import Face
from realm.prose.wording import wording


def worded_face(content: Content, face: Face) -> Face:
    say = wording(content)
    return face._replace(
        kind=say(face.kind),
        subtitle=say(face.subtitle),
        corner=face.corner and (say(face.corner[0]), face.corner[1]),
        stats=tuple((say(label), value) for label, value in face.stats),
        rules=[*map(say, face.rules)],
    )


def worded_page(content: Content, page: TextPage) -> TextPage:
    say = wording(content)
    paragraphs = [
        each._replace(text=say(each.text), lead=len(say(each.text[: each.lead])))
        for each in page.paragraphs
    ]
    return page._replace(title=say(page.title), paragraphs=paragraphs)
