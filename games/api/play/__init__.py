"""Making games, finding rooms, and playing."""
