"""Everything that changes a game. Views, tasks and admin actions are thin callers of these."""
