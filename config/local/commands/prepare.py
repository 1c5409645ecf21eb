"""What `serve` does to the database before it serves: one process, so Django loads only once."""

import secrets
import sys

from django.contrib.auth import get_user_model

from config.local.commands.django import connected, run_django
from config.local.errors import LocalError

ADMIN = "admin"


def create_first_admin() -> None:
    users = get_user_model().objects
    if users.filter(is_superuser=True).exists():
        return
    if users.filter(username__iexact=ADMIN).exists():
        print("There is no admin yet: make one with the createsuperuser command.")
        return
    password = secrets.token_hex(10)
    users.create_superuser(username=ADMIN, password=password)
    print("\nCreated the first admin. The password is shown only this once.")
    print(f"  Username: {ADMIN}\n  Password: {password}")


def main(commands: list[str]) -> int:
    try:
        with connected():
            run_django(["migrate", "--noinput", "--skip-checks", "--verbosity=0"])
            for command in commands:
                run_django([command])
            create_first_admin()
    except LocalError as error:
        print(f"liarsdice: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
