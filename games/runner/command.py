"""The command line of `liarsdice bot`."""

import argparse
import logging
import os
import re
import sys
import time
from typing import Any
from urllib.parse import quote

import httpx
import numpy as np

from games.cpu.loading import PlayerError, load
from games.runner.runner import Runner
from games.runner.server import Refused, Server, Stop, Unavailable

logger = logging.getLogger(__name__)

TOKEN_VARIABLE = "LIARSDICE_TOKEN"
_TOKEN = re.compile(r"[A-Za-z0-9_-]+")


def main(argv: list[str]) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    token = os.environ.get(TOKEN_VARIABLE, "").strip(" \t\r\n\"'")
    if not _TOKEN.fullmatch(token):
        parser.error(
            f"set {TOKEN_VARIABLE} to a bot's token. Make a bot at {options.server}/account"
        )
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("games.runner").setLevel(logging.INFO)
    server = Server(options.server, token)
    try:
        bot = load(options.player, np.random.default_rng())
        profile = _sign_in(server)
        for code in options.join:
            server.post(f"/rooms/{quote(code, safe='')}/join")
        for code in options.enter:
            found = server.get(f"/tournaments/codes/{quote(code, safe='')}", latest=True)
            server.post(f"/tournaments/{found['id']}/join")
        logger.info(
            "%s is online. Invite it from %s/u/%s", profile["name"], server.url, profile["id"]
        )
        Runner(server, bot, profile["owner"] if options.private else None).run()
    except (PlayerError, Refused, Stop, Unavailable) as error:
        print(f"bot: {error}", file=sys.stderr)
        return 1


def _sign_in(server: Server) -> Any:
    """The bot's profile, as soon as the server is there."""
    has_warned = False
    while True:
        try:
            profile = server.get(f"/users/{server.get('/me')['id']}")
        except Unavailable as error:
            if not has_warned:
                logger.warning("Waiting for the server at %s: %s", server.url, error)
            has_warned = True
            time.sleep(error.wait)
            continue
        if not profile.get("bot"):
            raise Stop(f"This token is a person's. Make a bot at {server.url}/account")
        return profile


def _address(text: str) -> str:
    """The site's address, from that of any of its pages or of its API."""
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise argparse.ArgumentTypeError(f"give one such as http://localhost:8000, not {text!r}")
    return f"{url.scheme}://{url.netloc.decode()}"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="liarsdice bot",
        description=f"Play online as the bot whose token is in {TOKEN_VARIABLE}, until Ctrl-C.",
    )
    add = parser.add_argument
    add("player", metavar="PLAYER", help="FILE.py:function, easy, normal or hard, as in arena")
    add("--server", type=_address, required=True, metavar="URL", help="the site's address")
    add("--join", action="append", default=[], metavar="CODE", help="also sit down in this room")
    add("--enter", action="append", default=[], metavar="CODE", help="also enter this tournament")
    add("--private", action="store_true", help="accept only its owner's invitations")
    return parser
