"""The command, on files as people save them. The exports in tests/histories verify forever."""

import json
import os
import subprocess
import sys

import pytest

from games.review import export
from games.review.verify import main
from tests.histories.add import FOLDER

EXPORTS = sorted((FOLDER / "exports").glob("*.json"))
SAMPLE = FOLDER / "exports" / "perudo-online.json"
TEXT = SAMPLE.read_text(encoding="utf-8")
DOCUMENT = json.loads(TEXT)
PRETTY = json.dumps(DOCUMENT, indent=4, sort_keys=True, ensure_ascii=False)


@pytest.fixture
def run(tmp_path, capsys):
    def run(content):
        path = tmp_path / "game.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return main([str(path)]), capsys.readouterr().out

    return run


def changed(**fields):
    return json.dumps(DOCUMENT | fields)


def with_second_event(**fields):
    first, second, *rest = DOCUMENT["events"]
    return changed(events=[first, second | fields, *rest])


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.stem)
def test_a_released_export_verifies_and_prints_what_to_compare(run, path):
    events = json.loads(path.read_bytes())["events"]
    code, output = run(path.read_bytes())
    assert code == 0
    assert f"{events[-1]['hash']} (event {len(events)})" in output
    assert events[0]["data"]["commitment"] in output
    assert "names are not checked" in output


RESAVED = {
    "indented and sorted": PRETTY,
    "escaped": json.dumps(DOCUMENT, ensure_ascii=True),
    "CRLF": PRETTY.replace("\n", "\r\n") + "\r\n",
    "times with an offset": TEXT.replace('Z"', '+00:00"'),
    "numbers as floats": json.dumps(json.loads(TEXT, parse_int=float)),
    **{
        encoding: PRETTY.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "UTF-16, big-endian with a mark": ("\ufeff" + PRETTY).encode("utf-16-be"),
    "padded to the limit": TEXT.encode().ljust(export.MAX_BYTES),
}


@pytest.mark.parametrize("content", RESAVED.values(), ids=RESAVED)
def test_a_resaved_file_gives_the_same_report(run, content):
    assert run(content) == (0, run(TEXT)[1])


REFUSED = {
    "empty": ("\n", "is empty"),
    "a web page": ("<!doctype html><title>Sign in</title>", "not valid JSON at line 1, column 1"),
    "a Japanese code page": (PRETTY.encode("cp932"), "is not UTF-8 or UTF-16"),
    "two byte-order marks": ("\ufeff\ufeff" + TEXT, "not valid JSON at line 1, column 1"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not UTF-8 or UTF-16"),
    "a list": ("[]", "not a game export"),
    "an error answer": ('{"status": 409, "code": "wrong_phase"}', "not a game export"),
    "a later format": (changed(format_version=2), "newer release"),
    "no id": (changed(game=None), "no game id"),
    "no list": (changed(events={}), "no list"),
    "no events": (changed(events=[]), "event 1: the game has no events"),
    "another game's id": (changed(game="x"), "event 1: its hash does not match"),
    "two games": (TEXT + TEXT, "not valid JSON at line"),
    "a slip": (PRETTY.replace(":", ";", 1), "not valid JSON at line 2, column 13"),
    "a trailing comma": (TEXT[:-1] + ",}", "not valid JSON at line 1"),
    "deep": ("[" * 100_000, "nesting"),
    "a key twice": (TEXT.replace('"count":', '"count":0,"count":', 1), '"count" twice'),
    "oversized": (TEXT.encode().ljust(export.MAX_BYTES + 1), "over 20 MB"),
    "not an event": (changed(events=[1]), "event 1: it is not a JSON object"),
    "no hash": (with_second_event(hash=None), 'event 2: its "hash" is missing'),
    "an unhashed field": (with_second_event(note="x"), "event 2: it has a field"),
    "a local time": (with_second_event(at="2026-12-25T09:30:00"), 'event 2: its "at"'),
    "too fine a time": (with_second_event(at="2026-12-25T09:30:00.0001Z"), 'event 2: its "at"'),
    "no time": (with_second_event(at="soon"), 'event 2: its "at"'),
}


@pytest.mark.parametrize(("content", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_gets_one_clear_line(run, content, message):
    code, output = run(content)
    assert (code, output.count("\n")) == (1, 1)
    assert message in output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_called_truncated(encoding):
    content = TEXT.strip().encode(encoding)
    for length in range(20, len(content), 53):
        with pytest.raises(export.NotAnExport, match="truncated"):
            export.read(content[:length])


def test_a_missing_file_or_a_folder_is_named(tmp_path, capsys):
    assert [main([str(tmp_path / "\x1b[2J.json")]), main([str(tmp_path)])] == [1, 1]
    output = capsys.readouterr().out
    assert "?[2J.json: No such file" in output
    assert "Is a directory" in output


def test_the_report_is_out_before_a_reader_can_close_the_pipe(run, monkeypatch):
    writes = []
    monkeypatch.setattr(sys.stdout, "write", writes.append)
    assert run(TEXT)[0] == 0
    assert ["Last hash" in each for each in writes] == [True]


def test_the_command_reads_standard_input_and_loads_no_server(tmp_path):
    script = (
        "import sys; from config.cli import main; code = main(['verify', '-']);"
        "assert not {'django', 'numpy', 'psycopg'} & set(sys.modules); sys.exit(code)"
    )
    env = os.environ | {"LIARSDICE_DATA_DIR": str(tmp_path / "data")}
    done = subprocess.run(
        [sys.executable, "-c", script], input=TEXT.encode(), env=env, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(b"Verified")
    assert not (tmp_path / "data").exists()


def test_the_manuals_recipe_rolls_the_dice_of_a_real_game():
    manual = (FOLDER.parents[1] / "docs" / "verifying.md").read_text(encoding="utf-8")
    recipe = {}
    exec(manual.partition("```python")[2].partition("```")[0], recipe)  # It asserts the vector.
    data = {event["type"]: event["data"] for event in reversed(DOCUMENT["events"])}
    secret, seeds = bytes.fromhex(data["game_created"]["secret"]), data["game_started"]["seeds"]
    hand = recipe["roll"](secret, DOCUMENT["game"], seeds, "round:1:seat:2", 2)
    assert hand == data["round_started"]["hands"][2]
