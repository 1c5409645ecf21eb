"""The rules of a tournament, with no framework, clock or randomness of their own.

state = State.blank(tournament_id)
batch = decide(state, command, now)  # or a Refusal
"""
