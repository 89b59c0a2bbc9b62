"""What the engine says to people, in a form that the app can word in any language."""

from collections.abc import Mapping

from engine.maths.basics import phrase
from engine.numerals import number

__all__ = ["Message", "Problem", "filled", "phrase"]


class _Figure(float):
    def __format__(self, form: str) -> str:
        if not form.endswith("g"):
            return super().__format__(form)
        return number(self, int(form[1:-1] or 6))


def filled(template: str, values: Mapping[str, object]) -> str:
    """As `str.format`, but {x:g} and {x:.4g} write a number as the readouts do: never 2.72e+03."""
    return template.format_map(
        {key: _Figure(each) if isinstance(each, float) else each for key, each in values.items()}
    )


class Message:
    """An English template, which is also the message's code, and the values that fill it.

    A value that is itself a Message is translated too. Any other value is shown as it is.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return filled(self.template, self.values)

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
