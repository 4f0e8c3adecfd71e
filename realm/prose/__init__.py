"""English for cards and rules, shared by the shell and the authoring tools."""
