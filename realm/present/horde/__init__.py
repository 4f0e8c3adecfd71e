"""Monster Horde as pages."""
