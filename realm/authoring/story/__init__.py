"""A story as a whole: what can be reached, its tests, its graph and its prose."""
