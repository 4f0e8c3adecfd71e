"""Pages as rows of rich text that fit a screen."""
