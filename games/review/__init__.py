"""What can be learned from a game that is over."""
