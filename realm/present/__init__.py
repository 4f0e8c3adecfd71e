"""A game as a page, and a typed line as a move. It knows no widths or colours, and does no I/O."""
