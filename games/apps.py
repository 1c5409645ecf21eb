from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import dispatch, store

        store.appended.connect(dispatch.after_commit)
