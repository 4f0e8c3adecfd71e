"""`realm publish`: a static site in which the engine runs under Pyodide."""
