"""The check of every name that a user chooses and others see."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import signals
from accounts.models import User
from accounts.validation import clean_name
from accounts.words import WordList

# These claim an office wherever they stand in a name.
_TITLES = (
    *("admin*", "site admin", "sys admin", "moderator*", "moderation team", "staff", "superuser"),
    *("運営", "管理者", "管理人", "モデレーター", "モデレータ", "スタッフ"),
    *("管理员", "管理員", "版主", "官方", "客服"),
    "-上官",  # A surname, which a given name can turn into 官方.
)
# These do so only alone or beside `_TRIMMINGS`: "Smooth Operator" is just a name.
_ROLES = (
    *("mod", "mods", "operator", "support", "system", "official", "公式", "系统", "运营"),
    *("liar s dice", "liars dice"),
)
_CPUS = ("cpu", "computer", "コンピューター", "コンピュータ", "电脑", "電腦")
_TRIMMINGS = (
    *("the", "team", "site", "game", "player"),
    *("easy", "normal", "hard", "やさしい", "ふつう", "つよい", "简单", "普通", "困难"),
)
_BRACKET = re.compile(r"[()\[\]{}<>【】「」『』〈〉《》〔〕:]")

_titles, _roles, _cpus = WordList(_TITLES), WordList(_ROLES), WordList(_CPUS)
_labels = WordList((*_ROLES, *_CPUS, *_TRIMMINGS))


def check_name(text: str, owner: User) -> str:
    """Return the name as it is to be stored, or raise ValidationError.

    Call it in the transaction that stores the name. `owner` bears the name or answers for it, and
    is reported to the moderators if the operator's word list matches it.
    """
    name = clean_name(text)
    if owner.name_locked:
        raise ValidationError(_("A moderator reset your name. Until they unlock it, it stays."))
    if owner.is_bot and _locked_beside(owner):
        raise ValidationError(
            _("A moderator reset your name or a bot's. Until they unlock it, no bot can be named.")
        )
    if _is_labelled(name, _cpus):
        raise ValidationError(_("This name could be taken for a CPU's. Choose another."))
    if not owner.is_staff and (_titles.finds(name) or _is_labelled(name, _roles)):
        raise ValidationError(_("This name could be taken for a moderator's. Choose another."))
    signals.name_chosen.send(User, owner=owner, name=name)
    return name


def _locked_beside(bot: User) -> bool:
    """Or a name that was reset could come straight back on a bot."""
    family = User.objects.filter(Q(id=bot.owner_id) | Q(owner=bot.owner_id))
    return family.filter(name_locked=True, erased_at=None).exists()


def _is_labelled(name: str, words: WordList) -> bool:
    """Whether the name, or a tag in it such as "[MOD]", is one of these words and little else."""
    parts = _BRACKET.split(unicodedata.normalize("NFKC", name))
    return any(words.finds(part) and _labels.is_all_of(part) for part in parts)
