"""Finding other players, following and blocking them, and who may invite whom."""
