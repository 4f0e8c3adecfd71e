"""How each kind of file that Realm writes for an author is known again, to be replaced."""

from realm.storage.disk import Kind

PDF = Kind("a PDF", rb"%PDF-.*?/Creator \(Realm\)")
REFERENCE = Kind(
    "a reference", rb"# Pack reference\s+Every field and word|\[Pack reference\]\(README"
)
REPORT = Kind(
    "a report", rb"<!DOCTYPE html>.{0,2000}?<style>\s*:root \{ color-scheme: light dark; --ink:"
)
SCHEMA = Kind("a schema", rb'\{\s*"\$schema": "[^"]*",\s*"title": "A file of a Realm pack"')
GRAPH = Kind("a story's graph", rb'<svg xmlns="[^"]*" class="realm-story"')
PROSE = Kind("a page of prose", rb'<!DOCTYPE html>\s*<html lang="en" class="realm-prose"')
