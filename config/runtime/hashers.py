from django.contrib.auth import hashers


class Argon2PasswordHasher(hashers.Argon2PasswordHasher):
    """At OWASP's recommended cost. Django's own takes 100 MB and eight threads for each hash."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
