"""The tab's own controls: the page switcher, the examples, and what the form cannot derive."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QMenu, QSizePolicy, QToolButton, QWidget

from engine.data.dataset import MOST_CLASSES
from engine.maths.activations import ACTIVATIONS
from engine.steppers.activations import depth, functions
from engine.steppers.activations.presets import PRESETS
from engine.steppers.activations.settings import PAGE_SPEEDS, PAGES, ActivationsSettings, Page
from engine.steppers.stepper import Blocked
from engine.words import phrase
from playground.selection import Slot
from playground.tabs.activations.functions import colour_of
from playground.tabs.activations.page import ActivationsSession, put, shown_classes
from playground.text import tr
from playground.theme import BODY, font, icon, look, px
from playground.widgets.basics import Dropdown, button, column, holder, label, row
from playground.widgets.gallery import tile
from playground.widgets.slider import TextBox, ValueSlider, stops

OPENED_EXAMPLE = Slot[str | None](None)  # whose panel was last brought up
_ICONS = {
    "functions": "chart-bell-curve-cumulative",
    "depth": "layers-triple-outline",
    "softmax": "chart-bar",
    "losses": "target",
}
_TIPS = {
    "functions": phrase("Activation functions and their derivatives."),
    "depth": phrase("A signal and its gradient in many layers."),
    "softmax": phrase("Softmax and cross-entropy."),
    "losses": phrase("Losses against margin and residual, and the metrics of a classifier."),
}


def _on_page(settings: ActivationsSettings, page: Page) -> dict[str, Any]:
    """Each page has its own pace, unless the user has chosen one."""
    untouched = settings.speed in (PAGE_SPEEDS[settings.page], PAGE_SPEEDS["functions"])
    return {"page": page, "speed": PAGE_SPEEDS[page] if untouched else settings.speed}


def _grid(buttons: Iterable[QToolButton], gap: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(gap)
    grid.setContentsMargins(0, 0, 0, 0)
    for index, each in enumerate(buttons):
        each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        grid.addWidget(each, *divmod(index, 2))
    return grid


class PageSwitcher(QWidget):
    def __init__(self, session: ActivationsSession) -> None:
        super().__init__()
        self.session = session
        self.buttons = {page: tile(tr(title), tr(_TIPS[page])) for page, title in PAGES.items()}
        for page, each in self.buttons.items():
            each.setProperty("role", "")
            each.setStyleSheet("QToolButton { padding: 4px 0 1px 0; }")
            each.setFont(font(BODY, bold=True))
            each.setIcon(icon(_ICONS[page]))
            each.setIconSize(QSize(px(21), px(21)))
            each.setFixedHeight(px(50))
            each.clicked.connect(partial(self._choose, page))
        self.setLayout(column(_grid(self.buttons.values(), 4), margin=(0, 4, 0, 0)))

    def refresh(self) -> None:
        for page, each in self.buttons.items():
            each.setChecked(page == self.session.settings.page)

    def _choose(self, page: Page) -> None:
        self.session.player.pause()
        self.session.change(**_on_page(self.session.settings, page))
        self.refresh()


class ExamplesMenu(QMenu):
    """The examples of the page shown. Choosing one keeps what was set on the other pages."""

    def __init__(self, session: ActivationsSession, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for key, preset in PRESETS.items():
            if preset.settings["page"] == self.session.settings.page:
                self.addAction(tr(preset.label), partial(self._choose, key))

    def _choose(self, key: str) -> None:
        session = self.session
        values = {**PRESETS[key].settings, "speed": session.settings.speed}
        data = replace(session.state.data, preset=key)
        session.player.pause()
        session.remember(OPENED_EXAMPLE, "")
        session.rework(phrase("Example"), lambda _: data, **values)


class _Extra(QWidget):
    """A part of the sidebar that belongs to one page."""

    def __init__(self, session: ActivationsSession, name: str, page: Page) -> None:
        super().__init__()
        self.session, self._page = session, page
        self.setObjectName(name)

    def applies(self) -> bool:
        return self.session.settings.page == self._page

    def refresh(self) -> None:
        pass


class FunctionChips(_Extra):
    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session, "functions", "functions")
        self.chips: dict[str, QToolButton] = {}
        for key, activation in ACTIVATIONS.items():
            name = tr(activation.label)
            tip = tr("Show or hide {name}.", name=name)
            chip = button(name, partial(self._toggle, key), "circle", tip, checkable=True)
            chip.setIcon(icon("circle", colour_of(key)))
            chip.setIconSize(QSize(px(11), px(11)))
            self.chips[key] = chip
        self.setLayout(_grid(self.chips.values(), 3))

    def refresh(self) -> None:
        for key, chip in self.chips.items():
            chip.setChecked(key in self.session.settings.functions)

    def _toggle(self, key: str) -> None:
        shown = functions.shown(self.session.settings)
        if key not in shown:
            self.session.change(functions=(*shown, key), examined=key)
        elif len(shown) > 1:
            self.session.change(functions=[other for other in shown if other != key])
        self.refresh()


class CopyButton(_Extra):
    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session, "copy", "depth")
        self.button = button(
            tr("Show the Classifier's network"),
            self._copy,
            "import",
            tr("Measure the network in the Classifier tab, with its weights as they are now."),
        )
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.button, margin=(0, 4, 0, 0)))

    def _copy(self) -> None:
        self.session.player.pause()
        self.session.edit(phrase("Classifier's copy"), self._take_copy, live=False)

    def _take_copy(self) -> None:
        experiment = self.session.experiment
        copy = depth.copy_of(self.session.peer("classifier").state)
        experiment.replace_data(copy, network="classifier")
        experiment.advance()


class ScoreRows(_Extra):
    """A name and a slider for each class, and the true class."""

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session, "scores", "softmax")
        self.names: list[TextBox] = []
        self.sliders: list[ValueSlider] = []
        self._rows: list[QWidget] = []
        self._list = column(gap=3)
        self.truth = Dropdown(tr("True class"))
        self.truth.setToolTip(tr("The right answer, whose probability sets the loss."))
        self.truth.chosen.connect(self._truth_chosen)
        self.add = button("", self._add, "plus", tr("Add a class"))
        self.remove = button("", self._remove, "minus", tr("Remove the last class"))
        last = row(label(tr("True class")), (self.truth, 1), self.remove, self.add, gap=4)
        self.setLayout(column(self._list, last, gap=5))

    def refresh(self) -> None:
        names, scores = shown_classes(self.session.settings), self._scores()
        while len(self._rows) < len(names):
            self._add_row(len(self._rows))
        for index, each in enumerate(self._rows):
            each.setVisible(index < len(names))
        for index, (name, score) in enumerate(zip(names, scores, strict=True)):
            self.names[index].show_text(name)
            self.sliders[index].show_value(float(f"{score:.5g}"))
        self.truth.show_options(dict(enumerate(names, 1)), self.session.settings.true_class)
        self.add.setEnabled(len(names) < MOST_CLASSES)
        self.remove.setEnabled(len(names) > 2)

    def _scores(self) -> list[float]:
        state = self.session.state
        return list(
            map(float, state.settings.scores if isinstance(state, Blocked) else state.scores)
        )

    def _add_row(self, index: int) -> None:
        name = TextBox(tr("Name of class {number}", number=index + 1))
        name.setFixedWidth(px(72))
        name.setStyleSheet(f"border-left: 3px solid {look().class_colour(index)}; padding: 1px 3px")
        name.typed.connect(partial(self._renamed, index))
        title = tr("Score of class {number}", number=index + 1)
        slider = ValueSlider(title, stops(-5, 5, False, False), title, inline=True)
        slider.chosen.connect(partial(self._scored, index))
        slider.track.sliderPressed.connect(self.session.begin_gesture)
        slider.track.sliderReleased.connect(self.session.end_gesture)
        slider.box.setFixedWidth(px(62))
        self.names.append(name)
        self.sliders.append(slider)
        self._rows.append(made := holder(row(name, (slider.track, 1), slider.box, slider, gap=5)))
        slider.hide()  # its track and box stand in the row, where the name is their label
        slider.track.setToolTip(title)
        self._list.addWidget(made)

    def _scored(self, index: int, value: float | str) -> None:
        scores: list[float | str] = [*self._scores()]
        scores[index] = value
        put(self.session, scores=scores)
        self.refresh()

    def _renamed(self, index: int, name: str) -> None:
        names = list(shown_classes(self.session.settings))
        names[index] = name.strip()
        self.session.change(classes=names)
        self.refresh()

    def _truth_chosen(self, place: int) -> None:
        self.session.change(true_class=place)

    def _add(self) -> None:
        self.session.change(scores=[*self._scores(), 0])

    def _remove(self) -> None:
        scores = self._scores()[:-1]
        true_class = min(self.session.settings.true_class, len(scores))
        self.session.change(scores=scores, true_class=true_class)
