"""Annotations that say more about a JSON value than its type.

In `Annotated`, a string describes the value and a pair is a JSON Schema keyword. The OpenAPI
schema is made from both.
"""

from collections.abc import Mapping
from typing import Annotated, Any

Data = Mapping[str, Any]

Id = Annotated[str, ("format", "uuid")]
Time = Annotated[str, ("format", "date-time")]
Share = Annotated[float, ("minimum", 0), ("maximum", 1)]
