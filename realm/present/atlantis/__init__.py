"""Save Atlantis as pages."""
