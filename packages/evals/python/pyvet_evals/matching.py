"""What it means for an output to contain something, and for a message to match."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any


def contains(whole: Any, part: Any) -> bool:
    if isinstance(part, dict) and hasattr(whole, "__dict__") and not hasattr(whole, "__contains__"):
        whole = vars(whole)
    if isinstance(part, dict) and isinstance(whole, Mapping):
        return all(key in whole and whole[key] == value for key, value in part.items())
    return part in whole


def contains_input(whole: Any, part: Any, case_sensitive: bool, as_strings: bool) -> bool:
    if as_strings or (isinstance(part, str) and isinstance(whole, str)):
        part, whole = str(part), str(whole)
        if not case_sensitive:
            part, whole = part.lower(), whole.lower()
    return part in whole


def message_matches(match: str, message: str) -> bool:
    try:
        return match == message or bool(re.search(match, message, re.IGNORECASE))
    except re.error:
        return match.lower() in message.lower()
