"""Solve one round between two seats, by counterfactual regret minimisation (CFR).

Hard plays an adversary that has a longer memory and more moves. With some chance it meets a habit
instead, so it learns to punish that habit as far as the adversary lets it: a restricted Nash
response. With no habits the result is close to an equilibrium.
"""
