"""Town and its services."""
