"""The features as thumbnails that switch on and off."""

from functools import cache, partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from engine.maths.features import NAMED_FEATURES, Monomial
from engine.settings import controls
from engine.steppers.descent.design import offers
from engine.steppers.descent.settings import WeightedSettings
from engine.steppers.descent.weighted import WeightedState
from playground.names import on_screen
from playground.plots.field import Grid
from playground.session import Session
from playground.tabs.descent.feature_icons import ICON, SIDE, feature_icon
from playground.tabs.descent.formulas import FormulaBox
from playground.text import literal, tr
from playground.theme import SMALL, Look, font, look, px
from playground.widgets.basics import button

_COLUMNS = 4


@cache
def _icon(key: str, as_curve: bool, colours: Look) -> QIcon:
    """The feature's shape from −5 to 5."""
    grid = Grid(-5, 5, -5, 5, SIDE, SIDE)
    return feature_icon(NAMED_FEATURES[key](grid.x[:, None] if as_curve else grid.points))


class FeaturePicker(QWidget):
    """A sidebar extra for the `features` setting."""

    def __init__(self, session: Session[WeightedState, WeightedSettings]) -> None:
        super().__init__()
        self.session = session
        self.setObjectName("features")
        self._control = controls(session.settings)["features"]
        self._usable: list[str] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(1)
        self.tiles = {}
        for key, name in self._control.choices.items():
            tile = button(
                name.replace("·", ""), partial(self._toggle, key), role="tile", checkable=True
            )
            tile.setAccessibleName(tr("Feature {name}", name=name))
            tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            tile.setFont(font(SMALL))
            tile.setIconSize(QSize(px(ICON), px(ICON)))
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            tile.setFixedHeight(px(42))
            self.tiles[key] = tile
        self.formulas = FormulaBox(session)
        self._grid.addWidget(self.formulas, len(self.tiles) // _COLUMNS, 0, 1, _COLUMNS)
        for place in range(_COLUMNS):
            self._grid.setColumnStretch(place, 1)

    def applies(self) -> bool:
        state = self.session.state
        return not state.data.image_shape and state.settings.applies("features", state.data)

    def refresh(self) -> None:
        data, settings = self.session.state.data, self.session.settings
        usable = [key for key in self.tiles if offers(data, NAMED_FEATURES[key])]
        if self._usable != usable:
            self._usable = usable
            self._arrange(usable, data.width)
        self.formulas.refresh()
        for key, tile in self.tiles.items():
            fixed = _fixed_by_degree(key, settings)
            tile.setEnabled(fixed is None)
            tile.setChecked(key in settings.features if fixed is None else fixed)
            if key in usable:
                name = NAMED_FEATURES[key].name(on_screen(data).columns)
                free = tr("Let the model see {name}.", name=name)
                tied = tr("The degree decides whether the model sees {name}.", name=name)
                tile.setToolTip(literal(free if fixed is None else tied))

    def _arrange(self, usable: list[str], width: int) -> None:
        for key, tile in self.tiles.items():
            self._grid.addWidget(tile, *divmod(usable.index(key) if key in usable else 0, _COLUMNS))
            tile.setVisible(key in usable)
            if key in usable:
                tile.setIcon(_icon(key, width == 1, look()))

    def _toggle(self, key: str) -> None:
        chosen = set(self.session.settings.features) ^ {key}
        self.session.change(features=[each for each in NAMED_FEATURES if each in chosen])


def _fixed_by_degree(key: str, settings: WeightedSettings) -> bool | None:
    """On or off whatever the `features` setting says, or None."""
    feature = NAMED_FEATURES[key]
    if not isinstance(feature, Monomial):
        return None
    if settings.degree >= 2:
        return True
    return False if settings.degree == 0 and len(feature.columns) == 1 else None
