"""Chapters, quests and the nemesis."""
