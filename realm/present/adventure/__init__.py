"""The adventure as pages."""
