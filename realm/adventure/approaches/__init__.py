"""Getting past foes without a fight."""
