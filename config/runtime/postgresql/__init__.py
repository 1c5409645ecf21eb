"""The database backend: Django's own, quicker to notice an outage and its end."""
