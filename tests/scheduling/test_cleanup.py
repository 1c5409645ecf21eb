from games.models import IdempotencyKey
from games.scheduling import cleanup


def test_every_old_key_is_deleted_a_batch_at_a_time_and_recent_ones_stay(clock, ann, monkeypatch):
    monkeypatch.setattr(cleanup, "_KEYS_AT_ONCE", 2)
    game = ann.started("pass_and_play")
    for quantity in range(1, 6):
        ann.call(game, quantity, 2, key=f"old {quantity}")
    clock.skip(hours=23)
    ann.call(game, 6, 2, key="recent")
    clock.skip(hours=2)
    cleanup.clean_up()
    assert [row.key for row in IdempotencyKey.objects.all()] == ["recent"]
