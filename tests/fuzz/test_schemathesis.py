"""Schemathesis against a real server: no 500, and no answer that the schema does not describe."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fuzz.scenes import Scene
from tests.support.openapi import closed_schema, routes

CONFIG = Path(__file__).with_name("schemathesis.toml")


def fuzz(http, folder, *options):
    token = Scene(http, "over").headers("owner")["Authorization"]
    program = Path(sys.executable).with_name("schemathesis")
    (folder / "schema.json").write_text(json.dumps(closed_schema()))
    command = [program, "--config-file", CONFIG, "run", "schema.json", "--url", str(http.base_url)]
    command += ["--header", f"Authorization: {token}", "--no-color", *options]
    env = os.environ | {"SCHEMATHESIS_HOOKS": str(CONFIG.with_name("schemathesis_hooks.py"))}
    result = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    print(result.stdout, result.stderr)
    assert result.returncode == 0
    assert http.get("/api/v1/me", headers={"Authorization": token}).is_success
    assert int(re.search(r"API Links: +(\d+) covered", result.stdout)[1]) >= 10


def test_links_lead_to_every_route_that_needs_an_id():
    answers = [answer for r in routes() for answer in r.operation["responses"].values()]
    linked = {name for answer in answers for name in answer.get("links", ())}
    needing = {r.operation["operationId"] for r in routes() if r.parameters("path")}
    assert linked == needing - {"end_token"}  # No view holds a device's id.


@pytest.mark.slow
def test_a_short_run(http, tmp_path):
    fuzz(http, tmp_path, "--phases", "fuzzing,stateful", "--seed", "1")


@pytest.mark.release
def test_a_long_run(http, tmp_path):
    fuzz(http, tmp_path, "--max-examples", "50", "--seed", "2")
