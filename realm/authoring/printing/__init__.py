"""Packs as PDF, to cut out and play at a table. It needs reportlab, the `print` extra."""
