"""The JSON form of values that hold no others."""

from __future__ import annotations

import base64
import datetime as dt
import decimal
import math
from typing import Any, TypeAlias

Json: TypeAlias = "bool | int | float | str | list[Any] | dict[str, Any] | None"

MAX_SAFE_INTEGER = 2**53 - 1


def tagged(kind: str, value: Json) -> Json:
    return {"$type": kind, "value": value}


def encode_int(value: int) -> Json:
    if -MAX_SAFE_INTEGER <= value <= MAX_SAFE_INTEGER:
        return value
    # str(int) refuses more than 4,300 digits; Decimal has no such limit.
    return tagged("int", str(decimal.Decimal(value)))


def encode_float(value: float) -> Json:
    return value if math.isfinite(value) else tagged("float", repr(value))


def encode_bytes(value: bytes | bytearray | memoryview) -> Json:
    return tagged("bytes", base64.b64encode(bytes(value)).decode("ascii"))


def encode_timedelta(value: dt.timedelta) -> Json:
    microseconds = (value.days * 86_400 + value.seconds) * 10**6 + value.microseconds
    return encode_duration(microseconds * 1000 + getattr(value, "nanoseconds", 0))


def encode_duration(nanoseconds: int) -> Json:
    """An ISO 8601 duration. A negative one has a single leading minus."""
    seconds, rest = divmod(abs(nanoseconds), 10**9)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    fraction = f".{rest:09}".rstrip("0") if rest else ""
    sign = "-" if nanoseconds < 0 else ""
    return tagged("timedelta", f"{sign}P{days}DT{hours}H{minutes}M{seconds}{fraction}S")


def encode_object(value: object) -> Json:
    """Anything without a form of its own: its class, and how it prints."""
    kind = type(value)
    try:
        text = repr(value)
    except MemoryError:
        raise
    except Exception:
        text = object.__repr__(value)
    module = "" if kind.__module__ in ("builtins", "__main__") else f"{kind.__module__}."
    return {"$type": "object", "class": module + kind.__qualname__, "repr": text}
