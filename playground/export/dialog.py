"""The choices for a picture: which part of the tab, in which format, and how large."""

from PySide6.QtWidgets import QDialog, QFormLayout, QPushButton, QWidget

from playground.export import animation, pictures
from playground.plots.plot import Plot
from playground.tabs.tab import Tab
from playground.text import tr
from playground.widgets.basics import Dropdown, column, label, row


def parts_of(tab: Tab) -> dict[QWidget, str]:
    """The main plot first. The plots of the other panels are also offered by themselves."""
    parts: dict[QWidget, str] = {}
    for deck in (tab.stage_deck, tab.model_deck, tab.lower_deck):
        if deck.isVisible() and deck.current:
            parts[deck.current.figure] = title = tr(deck.current.title)
            plots = [plot for plot in deck.current.findChildren(Plot) if plot.isVisible()]
            if len(plots) > 1 or deck is not tab.stage_deck:
                parts |= {plot: f"{title}: {plot.accessibleName()}" for plot in plots}
    return parts | {tab: tr("The whole tab")}


class PictureDialog(QDialog):
    """Ends with `SAVE`, `COPY` or 0."""

    SAVE, COPY = 1, 2

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab.window())
        self.setWindowTitle(tr("Export a picture or an animation"))
        self.setMinimumWidth(400)
        self._parts = parts_of(tab)
        self._formats = {
            ".png": tr("PNG picture"),
            ".svg": tr("SVG drawing"),
            ".gif": tr("GIF animation of the run"),
        }
        self.part, self.format, self.scale = (
            Dropdown(name) for name in (tr("Part"), tr("Format"), tr("Scale"))
        )
        self.part.show_options(self._parts, None)
        self.format.show_options(self._formats, ".png")
        self.size_note = label(role="note")
        form = QFormLayout()
        for each in (self.part, self.format, self.scale):
            form.addRow(label(each.accessibleName()), each)
            each.chosen.connect(self._refresh)
        self.copy, self.save, cancel = (
            QPushButton(text) for text in (tr("Copy"), tr("Save…"), tr("Cancel"))
        )
        self.save.setDefault(True)
        self.copy.clicked.connect(self._copy)
        self.save.clicked.connect(self.accept)
        cancel.clicked.connect(self.reject)
        buttons = row(self.copy, None, cancel, self.save)
        self.setLayout(column(form, self.size_note, buttons, gap=12, margin=16))
        self._refresh()

    @property
    def choice(self) -> tuple[QWidget, str, int]:
        """The widget, the file's suffix and the scale."""
        widget = list(self._parts)[self.part.currentIndex()]
        return (
            widget,
            list(self._formats)[self.format.currentIndex()],
            self.scale.currentIndex() + 1,
        )

    def _refresh(self) -> None:
        widget, suffix, scale = self.choice
        most = animation.MOST_SCALE if suffix == ".gif" else pictures.MOST_SCALE
        scale = min(scale or 2, most)
        self.scale.show_options({each: f"{each}×" for each in range(1, most + 1)}, scale)
        self.scale.setEnabled(suffix != ".svg")
        self.copy.setEnabled(suffix == ".png")
        size = widget.size() * scale
        pixels = tr("{width:,} × {height:,} pixels", width=size.width(), height=size.height())
        self.size_note.setText(tr("Sharp at any size.") if suffix == ".svg" else pixels)

    def _copy(self) -> None:
        self.done(self.COPY)
