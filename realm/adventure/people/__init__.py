"""People, companions and the rival."""
