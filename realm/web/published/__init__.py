"""The part of a published site that runs in the player's browser, under Pyodide."""
