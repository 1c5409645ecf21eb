"""Making, entering, running and following a tournament."""
