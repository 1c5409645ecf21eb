"""Making and finding bots, and what their tokens may do."""
