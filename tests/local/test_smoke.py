"""A little of everything that a dependency does for us. .ci/lowest runs it on the lower bounds."""

import inspect

import httpx
import pytest
import rattler

from tests.local.server import Player, Server, admin_can_sign_in, plain_env

pytestmark = pytest.mark.slow


def test_a_game_is_played_reviewed_and_counted(tmp_path):
    assert inspect.signature(rattler.Gateway).bind(cache_dir=tmp_path, show_progress=True)
    with Server(plain_env(tmp_path, LIARSDICE_METRICS_TOKEN="scraper")) as server:
        player = Player(server.url)
        player.post("/auth/register", username="ann", password="a long password")
        game = player.play_game()
        assert player.get(f"/games/{game}/review")["moves"]
        assert admin_can_sign_in(server.url, server.password)
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
            assert "paths" in http.get("/api/schema").json()
            metrics = http.get("/metrics", headers={"Authorization": "Bearer scraper"})
        assert 'liarsdice_moves_total{by="cpu"}' in metrics.text
        assert "Traceback" not in server.output
