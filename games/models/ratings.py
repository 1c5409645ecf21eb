"""Ratings and statistics: projections that a job folds from finished games."""
