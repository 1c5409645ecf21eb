from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import store
        from games.scheduling import wakeups as dispatch

        store.appended.connect(dispatch.after_commit)
