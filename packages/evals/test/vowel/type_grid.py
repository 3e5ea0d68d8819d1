"""Prints each pair of a value and a type on which pyvet_evals and pydantic disagree."""

import datetime
import json
from decimal import Decimal

from pydantic import TypeAdapter, ValidationError
from pyvet_evals.conformance import conforms, parse_type

VALUES = [None, True, 0, 1, 5, 10**30, 1.0, 2.5, float("nan"), float("inf"), Decimal("2")]
VALUES += ["", "5", " 5 ", "5.0", "2.5", "1e3", "yes", "x", b"5", b"x", b"\xff", bytearray(b"x")]
VALUES += [[], [1], ["1"], ["x"], [None], [[1]], (1, "a"), (1, 2), {1}, frozenset({"a"}), range(2)]
VALUES += [{}, {"a": 1}, {"a": "x"}, {1: 1}, [{"a": [1]}], datetime.date(2024, 1, 1), len]
TYPES = """int; float; str; bool; bytes; None; Any; list; dict; tuple; set; frozenset; list[int];
list[str]; List[float]; list[list[int]]; tuple[int, str]; tuple[int, ...]; set[int]; dict[str, int];
dict[str, Any]; list[dict[str, typing.Any]]; int | None; Optional[str]; Union[int, list[int]];
Literal['x', 5]; Sequence[int]; Mapping[str, int]; Callable"""

disagreements, count = [], 0
for text in map(str.strip, TYPES.split(";")):
    kind = parse_type(text)
    adapter = TypeAdapter(kind)
    for value in VALUES:
        for strict in (False, True):
            try:
                adapter.validate_python(value, strict=strict)
                valid = True
            except (ValidationError, TypeError):
                valid = False
            count += 1
            if conforms(value, kind, strict) != valid:
                disagreements.append(f"{value!r} as {text}, strict={strict}: pydantic {valid}")
print(json.dumps({"count": count, "disagreements": disagreements}))
