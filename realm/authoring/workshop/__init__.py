"""The Workshop's pages, as JSON data: an author's cards, scenes and story."""
