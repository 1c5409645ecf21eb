"""Statistics, ratings and the leaderboard, computed from finished games."""
