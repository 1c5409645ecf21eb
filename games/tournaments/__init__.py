"""Tournaments: rounds of tables that run by themselves, each with an event log of its own."""
