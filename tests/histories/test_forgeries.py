"""`verify` and `audit` catch a forger who changes what version 2 added, and hashes it again."""

import pytest

from tests.review.test_verify import check, fault, frozen, rehashed


def forged(name, event_type, when, **changes):
    document = frozen(name)
    events = (event for event in document["events"] if event["type"] == event_type)
    event = next(event for event in events if when.items() <= event["data"].items())
    changed = event["data"] | changes
    event["data"] = {field: value for field, value in changed.items() if value is not None}
    return rehashed(document), event["version"]


@pytest.mark.parametrize(
    ("name", "event_type", "when", "changes", "reason"),
    [
        ("chui_niu", "call_made", {"pure": False}, {"face": 1}, "wrong pure"),
        ("chui_niu", "call_made", {"pure": False}, {"pure": None}, "wrong pure"),
        ("chui_niu", "call_made", {"pure": True}, {"wild": True}, "wrong wild"),
        ("chui_niu", "call_made", {}, {"quantity": 2}, "Open with at least 3"),
        ("chui_niu", "dice_revealed", {}, {"life_changes": [0, 0, 0]}, "wrong life_changes"),
        ("chui_niu", "dice_revealed", {}, {"life_changes": None}, "wrong life_changes"),
        ("chui_niu", "game_started", {}, {"lives": 9}, "differs from the lobby in lives"),
        ("chui_niu", "game_started", {}, {"rules_version": 1}, "impossible"),
        ("bluff", "dice_revealed", {"changes": [-2, 0, 0]}, {"changes": [-1, 0, 0]}, "changes"),
        ("bluff", "call_made", {}, {"pure": True}, "wrong pure"),
        ("basic", "game_started", {}, {"table_version": 3}, "impossible"),
    ],
)
def test_the_forged_event_is_named(name, event_type, when, changes, reason):
    assert check(frozen(name)).is_over
    document, version = forged(name, event_type, when, **changes)
    found = fault(document)
    assert found.version == version
    assert reason in found.reason
