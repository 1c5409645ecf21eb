"""The dashboard's figures about the server."""

from datetime import timedelta

from django.db.models import F

from games.models.site import Site, Usage
from games.site import usage


def figures(operator):
    shown = operator.browser.get("/admin/").context_data["server"]
    return {each["label"]: each for each in shown}


def test_growth_is_measured_from_the_oldest_hour_that_is_kept(moderator, clock):
    clock.now = clock.now.replace(minute=0, second=0) - timedelta(days=41)
    usage.measure()
    assert usage.growth(usage.database_bytes()) is None
    clock.skip(days=31)
    usage.measure()
    assert Usage.objects.get().database_bytes > 1_000_000
    Usage.objects.update(database_bytes=F("database_bytes") - 5_000_000)
    clock.skip(days=10)
    assert usage.growth(Usage.objects.get().database_bytes + 1000) == (100, 10)
    database = figures(moderator)["Database"]
    assert database["value"].endswith("MB")
    assert database["note"].endswith("KB a day, over 10 days")


def test_shed_requests_add_up_and_an_old_backup_is_a_warning(moderator, clock):
    assert figures(moderator)["Last backup"]["value"] == "None"
    Site.write(backed_up_at=clock.now)
    usage.add_shed(5)
    assert figures(moderator)["Last backup"]["tone"] == "good"
    clock.skip(days=3)
    usage.add_shed(2)
    usage.measure()
    usage.add_shed(1)
    shown = figures(moderator)
    assert (shown["Last backup"]["value"], shown["Last backup"]["tone"]) == (
        "3\xa0days ago",
        "warn",
    )
    assert shown["Requests shed"]["value"] == 3
    assert shown["Requests shed"]["note"] == "in 24 hours, and 8 in 30 days"
