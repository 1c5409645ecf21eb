"""The subcommands of `liarsdice`. Each is a function from its arguments to an exit code."""
