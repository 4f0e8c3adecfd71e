"""The adventure's rules."""
