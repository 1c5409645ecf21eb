"""A process that stops inside a transaction still holds its game's row."""

import httpx
import psycopg


def test_a_game_held_by_a_stuck_process_gives_503_and_the_retry_succeeds(live_stack):
    with httpx.Client(base_url=f"{live_stack.url}/api/v1", timeout=60, trust_env=False) as http:
        http.headers["Authorization"] = f"Bearer {http.post('/auth/guest').json()['token']}"
        game = http.post("/games").json()["id"]
        http.headers["Idempotency-Key"] = "start"
        with psycopg.connect(live_stack.database_url) as stuck:
            stuck.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [game])
            assert http.post(f"/games/{game}/start").json()["code"] == "unavailable"
        assert http.post(f"/games/{game}/start").json()["status"] == "playing"
