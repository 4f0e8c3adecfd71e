"""The long tests. See docs/soak.md."""
