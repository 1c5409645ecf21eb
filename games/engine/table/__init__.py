"""The running of a table: the lobby, turns, clocks, leaving and moderation."""
