"""Live preview: `realm web` follows the edits to a pack's folder."""
