"""The one exception that users see, and the one way to tell them something."""

import logging

log = logging.getLogger("wortfeld")


class WortfeldError(Exception):
    """A mistake in the user's input or request. The message names the cause and the remedy."""


def listed(things: list[str], most: int = 8) -> str:
    """The first few of a list, for a message."""
    rest = f" and {len(things) - most:,} more" if len(things) > most else ""
    return ", ".join(things[:most]) + rest
