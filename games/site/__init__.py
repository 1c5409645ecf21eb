"""The site as a whole: what the operator sets, figures about it, and the webhook."""
