"""All that can be said at a table. Events store a phrase's name, so none may be removed."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from games.engine.refusals import gettext_noop

PhraseKind = Literal["friendly", "teasing", "reaction"]


class Wording(NamedTuple):
    kind: PhraseKind
    text: str
    emoji: str | None = None


PHRASES = {
    "hello": Wording("friendly", gettext_noop("Hello!")),
    "good_luck": Wording("friendly", gettext_noop("Good luck!")),
    "nice_bluff": Wording("friendly", gettext_noop("Nice bluff!")),
    "well_played": Wording("friendly", gettext_noop("Well played!")),
    "thanks": Wording("friendly", gettext_noop("Thanks!")),
    "one_moment": Wording("friendly", gettext_noop("One moment…")),
    "good_game": Wording("friendly", gettext_noop("Good game!")),
    "one_more": Wording("friendly", gettext_noop("One more?")),
    "trust_me": Wording("teasing", gettext_noop("Trust me.")),
    "would_i_lie": Wording("teasing", gettext_noop("Would I lie to you?")),
    "are_you_sure": Wording("teasing", gettext_noop("Are you sure?")),
    "dare_you": Wording("teasing", gettext_noop("I dare you.")),
    "smell_a_bluff": Wording("teasing", gettext_noop("I smell a bluff.")),
    "bold_call": Wording("teasing", gettext_noop("Bold call!")),
    "got_you": Wording("teasing", gettext_noop("Got you!")),
    "told_you": Wording("teasing", gettext_noop("Told you so.")),
    "laugh": Wording("reaction", gettext_noop("Ha ha!"), "😄"),
    "think": Wording("reaction", gettext_noop("Hmm…"), "🤔"),
    "wow": Wording("reaction", gettext_noop("Wow!"), "😮"),
    "ouch": Wording("reaction", gettext_noop("Ouch!"), "😖"),
}

if TYPE_CHECKING:
    Phrase = str
else:  # So that stored events are checked against the names, and the schema lists them.
    Phrase = Literal[tuple(PHRASES)]
