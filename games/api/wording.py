"""Put the quantities and calls in the engine's refusals into words, in the active language."""

from django.utils.translation import gettext, ngettext

from games.engine import Call
from games.engine.refusals import Quantity


def in_words(value: object) -> str:
    if isinstance(value, Call):
        call = _call(value).format(quantity=_quantity(value.quantity))
        return gettext("{call} pure").format(call=call) if value.pure and value.face != 1 else call
    return _quantity(value) if isinstance(value, Quantity) else str(value)


def _quantity(quantity: int) -> str:
    # Translators: every quantity that can be called, in words or figures, between commas.
    words = gettext(
        "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, "
        "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, "
        "twenty-two, twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, "
        "twenty-eight, twenty-nine, thirty"
    )
    return words.split(",")[quantity - 1].strip()


def _call(call: Call) -> str:
    by_face = (
        ngettext("{quantity} one", "{quantity} ones", call.quantity),
        ngettext("{quantity} two", "{quantity} twos", call.quantity),
        ngettext("{quantity} three", "{quantity} threes", call.quantity),
        ngettext("{quantity} four", "{quantity} fours", call.quantity),
        ngettext("{quantity} five", "{quantity} fives", call.quantity),
        ngettext("{quantity} six", "{quantity} sixes", call.quantity),
    )
    return by_face[call.face - 1]
