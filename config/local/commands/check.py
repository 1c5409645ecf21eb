"""What `serve --reload` checks before it restarts: that the code loads, and the migrations.

A new migration is announced and not applied, because its author may still be editing it.
"""

import sys

import django
from django.core.management.base import BaseCommand, SystemCheckError

if __name__ == "__main__":
    django.setup()
    command = BaseCommand()
    try:
        command.check()
    except SystemCheckError as error:
        sys.exit(str(error))
    command.check_migrations()
