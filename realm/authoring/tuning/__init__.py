"""`realm tune`: the fewest, smallest changes that bring a bot to a win rate."""
