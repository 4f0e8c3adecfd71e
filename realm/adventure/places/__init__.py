"""Fixed, promised and named places, and looking at them."""
