#!/usr/bin/env python
"""Django's command line, on the same data as `liarsdice serve`."""

import sys

from config.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["help"]))
