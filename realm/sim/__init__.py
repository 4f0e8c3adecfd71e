"""Many games played by bots, what they add up to, and exact odds."""
