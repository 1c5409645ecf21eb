from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import erasing, name_chosen
        from games import store
        from games.coaching import updates as coaching
        from games.moderation import erasure, names
        from games.people import relations
        from games.personal_data import holdings  # noqa: F401 - declares them
        from games.scheduling import wakeups
        from games.tournaments import moderation

        store.appended.connect(wakeups.after_commit)
        erasing.connect(erasure.on_erasing)
        erasing.connect(relations.on_erasing)
        erasing.connect(coaching.on_erasing)
        erasure.unseating.connect(moderation.on_unseating)
        name_chosen.connect(names.on_name_chosen)
