from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import erasing
        from games import store
        from games.moderation import erasure
        from games.personal_data import holdings  # noqa: F401 - declares them
        from games.scheduling import wakeups

        store.appended.connect(wakeups.after_commit)
        erasing.connect(erasure.on_erasing)
