"""Telling players that a game waits for them: the inbox, and Web Push."""
