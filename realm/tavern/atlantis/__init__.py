"""Save Atlantis, designed by josefnpat for Ludum Dare 39."""
