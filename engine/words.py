"""What the engine says to people, in a form that the app can word in any language."""

from engine.maths.basics import phrase

__all__ = ["Message", "Problem", "phrase"]


class Message:
    """An English template, which is also the message's code, and the values that fill it.

    A value that is itself a Message is translated too. Any other value is shown as it is.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


class Problem(Exception):
    """Input that cannot be used, with a sentence that names the cause."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, **values)
        super().__init__(str(self.message))
