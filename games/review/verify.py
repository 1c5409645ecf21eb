"""`liarsdice verify FILE`: check an exported game with no server and no database."""

import argparse
import sys
from pathlib import Path

from games.engine import State
from games.engine.integrity import BadHistory, check_history
from games.review import export

_LONGEST_LINE = 500


def verify(content: bytes) -> State:
    """The game's last state, or `NotAnExport`, or `BadHistory`."""
    file = export.read(content)
    state = check_history(file.game_id, file.events())
    if not state.is_over:
        raise BadHistory(state.version + 1, "it is missing: the events stop before the game ends")
    return state


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="liarsdice verify",
        description="Check an exported game's hashes, commitment, dice, moves and rulings.",
    )
    parser.add_argument("file", metavar="FILE", help="the exported game, or - for standard input")
    name = parser.parse_args(argv).file
    try:
        state = verify(_read(name))
    except OSError as error:
        return _fail(f"cannot read {name}: {error.strerror}.")
    except export.NotAnExport as error:
        return _fail(f"the file {error}.")
    except BadHistory as fault:
        return _fail(f"{str(fault).rstrip('.')}.")
    # In one write, so that a reader such as `head -1` cannot close the pipe halfway.
    sys.stdout.write("".join(f"{_printable(line)}\n" for line in _report(state)))
    return 0


def _read(name: str) -> bytes:
    """One byte more than an export may have is enough to refuse it."""
    if name == "-":
        return sys.stdin.buffer.read(export.MAX_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(export.MAX_BYTES + 1)


def _report(state: State) -> list[str]:
    result = f"seat {state.winner} won" if state.status == "finished" else state.status
    seeds = ", ".join(f"seat {n}: {seed}" for n, seed in enumerate(state.seeds) if seed)
    return [
        "Verified: the hash chain, the commitment, every die, every move and every ruling.",
        f"  Game:        {state.id}",
        f"  Result:      {result} (rounds: {state.round.number})",
        f"  Commitment:  {state.commitment}",
        f"  Seeds:       {seeds or 'none'}",
        f"  Last hash:   {state.head} (event {state.version})",
        "Compare the commitment and your seed with those that you saw before play, and the last",
        "hash with the server's: one legal move swapped for another shows only there.",
        "The players' names are not checked: they are in no hash, so anyone could change them.",
    ]


def _fail(reason: str) -> int:
    print(_printable(f"Not verified: {reason}"))
    return 1


def _printable(line: str) -> str:
    """A file's text must neither steer the terminal nor be more than its encoding can show."""
    encoding = sys.stdout.encoding or "utf-8"
    plain = "".join(c if c.isprintable() else "?" for c in line[:_LONGEST_LINE])
    return plain.encode(encoding, errors="replace").decode(encoding)
