"""What the pages of the tavern games share."""
