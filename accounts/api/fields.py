from typing import Any

from accounts import passwords
from accounts.validation import NAME_CODE_POINTS, NAME_LENGTH, USERNAME_LENGTH, clean_name
from config.api.fields import LenientBoolean, TextField

PASSWORD_LENGTH = 256


class NameField(TextField):
    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault(
            "help_text",
            f"Shown to other players. Any script; trimmed. At most {NAME_LENGTH} characters as a"
            " reader counts them, so an emoji sequence is one.",
        )
        super().__init__(max_length=NAME_CODE_POINTS, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return clean_name(super().to_internal_value(data))


class CredentialField(TextField):
    """Passes on what was typed, but measures it composed, so that every form of it fits."""

    def run_validators(self, value: str) -> None:
        # Cut first: composing a long run of marks takes quadratic time.
        forms = passwords.spellings(value[: 4 * PASSWORD_LENGTH + 1])
        super().run_validators(min(forms, key=len))


class UsernameField(CredentialField):
    def __init__(self) -> None:
        super().__init__(max_length=USERNAME_LENGTH, help_text="Case and width do not matter.")


class PasswordField(CredentialField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=PASSWORD_LENGTH, trim_whitespace=False, **kwargs)


class MergeGuestField(LenientBoolean):
    def __init__(self) -> None:
        super().__init__(
            required=False,
            allow_null=True,
            help_text="Send a guest's token too. Their games and seats join the account, and the"
            " guest ends.",
        )
