"""Heroes and those who follow them."""
