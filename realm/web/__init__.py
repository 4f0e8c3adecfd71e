"""`realm web`: the application, served to a browser on this machine."""
