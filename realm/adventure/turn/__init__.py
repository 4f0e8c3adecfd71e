"""The turn: its agenda, its questions and the verbs that answer them."""
