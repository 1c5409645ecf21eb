class LocalError(Exception):
    """A failure whose message is all the user needs: shown as one line, with no traceback."""


def one_line(cause: object) -> str:
    return " ".join(str(cause).split())
