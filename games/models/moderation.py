"""Reports, and the log of what moderators did."""
