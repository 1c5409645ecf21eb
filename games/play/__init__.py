"""Making games, getting people into them, and their moves."""
