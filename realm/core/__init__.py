"""What all five games share: the protocol, decks, random streams and errors."""
