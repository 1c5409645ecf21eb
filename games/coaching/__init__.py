"""Insights into a player's habits, drills, and the daily position. See docs/coach.md."""
