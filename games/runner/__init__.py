"""`liarsdice bot`: a client of the public API, which plays a function on its author's machine."""
