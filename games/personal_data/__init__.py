"""What games hold about a user: exporting it, and merging a guest's into an account."""
