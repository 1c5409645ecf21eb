"""No column that holds a user can be forgotten by the export or by a merge."""

from django.apps import apps
from django.db import models

from accounts import personal_data
from accounts.holdings import HOLDINGS
from accounts.models import User

# Any other bare UUID is taken for a user's.
NOT_USERS = {"id", "game_id", "screening_from", "season", "tournament_id"}
WITHHELD_USER_COLUMNS = {"password", "registration_key", "username_skeleton", "merged_into_id"}


def holds_a_user(field):
    if field.is_relation:
        return field.related_model is User
    return isinstance(field, models.UUIDField) and field.name not in NOT_USERS


def test_every_column_that_holds_a_user_is_declared_once():
    found = [
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.local_concrete_fields
        if holds_a_user(field) and not model._meta.proxy
    ]
    declared = [f"{holding.model._meta.label}.{holding.field}" for holding in HOLDINGS]
    declared = [column for column in declared if "__" not in column]  # Held through another row.
    assert sorted(declared) == sorted(found), "See “Add data about users” in CONTRIBUTING.md."


def test_every_column_of_the_user_is_exported_or_withheld_on_purpose():
    columns = {field.attname for field in User._meta.concrete_fields}
    assert columns - set(personal_data.USER_COLUMNS) == WITHHELD_USER_COLUMNS


def test_each_section_has_its_own_name_and_something_in_it():
    shown = [holding for holding in HOLDINGS if holding.section]
    assert len({holding.section for holding in shown}) == len(shown)
    assert [holding.section for holding in shown if not (holding.columns or holding.read)] == []
