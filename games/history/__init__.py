"""Stored games: lists, exports, reviews, the audit and sample data."""
