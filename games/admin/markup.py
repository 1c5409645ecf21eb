"""Small pieces of HTML that lists and pages share. Each escapes what it is given."""

from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

Names = Mapping[str, str]

_TONES = {
    **dict.fromkeys(("playing", "resolved"), "good"),
    **dict.fromkeys(("lobby", "staff", "superuser"), "info"),
    **dict.fromkeys(("open", "frozen", "name_locked"), "warn"),
    **dict.fromkeys(("voided", "banned"), "bad"),
}


def url(name: str, *args: object, **query: object) -> str:
    path = reverse(f"admin:{name}", args=args)
    return f"{path}?{urlencode(query)}" if query else path


def words(code: str) -> str:
    return code.replace("_", " ").capitalize()


def moment(at: datetime) -> SafeString:
    return format_html("<time>{}</time>", f"{at.astimezone(UTC):%Y-%m-%d %H:%M}")


def badges(*codes: str) -> SafeString:
    pairs = ((_TONES.get(code, "plain"), words(code)) for code in codes)
    return format_html_join(" ", '<span class="op-badge op-{}">{}</span>', pairs)


def link(href: str, text: object) -> SafeString:
    # Isolated, so that a name in a right-to-left script cannot reorder the words around it.
    return format_html('<a class="op-link" href="{}"><bdi>{}</bdi></a>', href, text)


def player_link(user_id: object, names: Names) -> SafeString:
    return link(url("accounts_user_change", user_id), names[str(user_id)])


def short_id(id_: object) -> SafeString:
    return format_html('<span class="op-mono">{}</span>', str(id_)[:8])


def game_link(game_id: object) -> SafeString:
    return link(url("games_game_change", game_id), short_id(game_id))


def joined(parts: Iterable[object], separator: str = ", ") -> SafeString:
    return format_html_join(separator, "{}", ((part,) for part in parts))


def dice(faces: Iterable[int], counted: Collection[int] = range(1, 7)) -> SafeString:
    """Drawn dice. Those whose face is not `counted` are dimmed."""
    die = '<span class="op-die{}" data-face="{}" role="img" aria-label="{}"></span>'
    rows = (("" if face in counted else " op-dim", face, face) for face in faces)
    return format_html_join("", die, rows)


def hidden_dice(how_many: int) -> SafeString:
    die = '<span class="op-die op-hidden" role="img" aria-label="hidden die"></span>'
    return mark_safe(die * how_many)


def call(made: Mapping[str, Any]) -> SafeString:
    parts = made["quantity"], dice([made["face"]]), " pure" if made.get("pure") else ""
    return format_html('<b class="op-call">{} × {}{}</b>', *parts)
