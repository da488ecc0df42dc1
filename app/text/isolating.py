"""Marks people's names within a sentence, so that a right-to-left one cannot reverse it.

A name never holds these two characters: `app.casino.names` takes them out.
"""

START, END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def isolated(name: str) -> str:
    """Right as it is in a title or an attribute. In markup, apply the filter `with_names`."""
    return f"{START}{name}{END}"
