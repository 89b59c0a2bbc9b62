"""What a tab needs from a table."""

from enum import StrEnum


class Target(StrEnum):
    """What a tab needs from a table, beside its columns."""

    CLASSES = "classes"
    NUMBER = "number"
    OPTIONAL = "optional"  # classes, if there are any, to colour the points
    TEXT = "text"  # one column of strings, and classes
    NO_TABLE = "no table"
