"""The names within the built-in datasets, as messages that the app can translate.

In English each reads as it does in the data. A user's own data has none of them.
"""

import re

from engine.data.bundled import BUNDLED
from engine.data.dataset import Dataset
from engine.words import Message, phrase

_WORDED = {
    *BUNDLED,
    "weather",
    "weather_bayes",
    "spam",
    "regression",
    "email",
    "sentiment",
    "chinese",
    "unequal_units",
    "unequal_scales",
}
_NAMES = frozenset(
    (
        phrase("sepal length (cm)"),
        phrase("sepal width (cm)"),
        phrase("petal length (cm)"),
        phrase("petal width (cm)"),
        phrase("species"),
        phrase("setosa"),
        phrase("versicolor"),
        phrase("virginica"),
        phrase("bill_length_mm"),
        phrase("flipper_length_mm"),
        phrase("bill_depth_mm"),
        phrase("body_mass_g"),
        phrase("Adelie"),
        phrase("Chinstrap"),
        phrase("Gentoo"),
        phrase("alcohol"),
        phrase("malic_acid"),
        phrase("ash"),
        phrase("alcalinity_of_ash"),
        phrase("magnesium"),
        phrase("total_phenols"),
        phrase("flavanoids"),
        phrase("nonflavanoid_phenols"),
        phrase("proanthocyanins"),
        phrase("color_intensity"),
        phrase("hue"),
        phrase("od280/od315_of_diluted_wines"),
        phrase("proline"),
        phrase("cultivar"),
        phrase("outlook"),
        phrase("temperature"),
        phrase("humidity"),
        phrase("windy"),
        phrase("play"),
        phrase("no"),
        phrase("yes"),
        phrase("links"),
        phrase("“free”"),
        phrase("capitals"),
        phrase("not spam"),
        phrase("spam"),
        phrase("area"),
        phrase("age"),
        phrase("height_m"),
        phrase("length_m"),
        phrase("mass_g"),
        phrase("sunny"),
        phrase("overcast"),
        phrase("rainy"),
        phrase("hot"),
        phrase("mild"),
        phrase("cool"),
        phrase("high"),
        phrase("normal"),
        phrase("TRUE"),
        phrase("FALSE"),
        phrase("digit"),
        phrase("valid"),
        phrase("positive"),
        phrase("negative"),
        phrase("not valid"),
    )
)
_LONGEST_FIRST = "|".join(map(re.escape, sorted(_NAMES, key=len, reverse=True)))
_NAME = re.compile(rf"(?<![A-Za-z_])(pixel_\d_\d|{_LONGEST_FIRST})(?![A-Za-z_])")


def is_worded(data: Dataset) -> bool:
    return (data.preset or data.name) in _WORDED


def is_built_in(data: Dataset, name: str) -> bool:
    """A class that the user has added to built-in data is not."""
    return is_worded(data) and _NAME.fullmatch(name) is not None


def wording(data: Dataset, name: str) -> Message | str:
    """Of a column, a class or a category."""
    return as_message(name) if is_built_in(data, name) else name


def wording_within(data: Dataset, text: str) -> Message | str:
    """Of a text made of such names, as a feature's name or a list of columns is."""
    return as_message(text) if is_worded(data) else text


def as_message(text: str) -> Message:
    parts = _NAME.split(text)  # every second one is a name
    values = {f"part{at}": _name(part) if at % 2 else part for at, part in enumerate(parts)}
    template = "".join(f"{{{key}}}" for key in values)
    return Message(template, **values)


def _name(name: str) -> Message:
    if name in _NAMES:
        return Message(name)
    _, row, column = name.split("_")
    return Message("pixel_{row}_{column}", row=row, column=column)
