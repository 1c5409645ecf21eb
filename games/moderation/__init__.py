"""Reports, moderators' actions, evidence of cheating, and erasure."""
