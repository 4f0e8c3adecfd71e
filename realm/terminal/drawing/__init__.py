"""Pages as rows of styled text that fit a screen."""
