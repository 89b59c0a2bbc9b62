"""The controls that choose the inputs, the target and the group."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QWidget

from assets import ASSETS
from engine.data.converting import KIND_LABELS, seeming_kind, value_count
from engine.data.guessing import Choice
from engine.data.kinds import MOST_CATEGORIES
from engine.data.table import Column, Table
from engine.data.target import Target
from playground.importing.options import titled
from playground.text import literal, tr
from playground.theme import look, px
from playground.widgets.basics import Dropdown, button, column, label, row

_TICKED, _CLEAR = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class Picker(QWidget):
    """A column is never both an input and the target: the later choice wins."""

    changed = Signal()

    def __init__(self, need: Target) -> None:
        super().__init__()
        self.choice = Choice(())
        self._need = need
        self._offered: list[int] = []  # the columns that can be inputs
        self._names: dict[int | None, str] = {}
        self._ticked: set[int] = set()
        self._columns: tuple[Column, ...] = ()
        self.inputs = QListWidget()
        self.inputs.setUniformItemSizes(True)
        self.inputs.setAccessibleName(tr("Inputs"))
        self.inputs.setToolTip(literal(tr("The columns that the model sees.")))
        self.inputs.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.inputs.setSpacing(2)
        self.inputs.setStyleSheet(_switches())
        self.inputs.itemChanged.connect(self._item_changed)
        self.all = button(tr("All"), self._tick_all, tip=tr("Use every column."), role="choice")
        self.none = button(tr("None"), self._tick_none, tip=tr("Clear the list."), role="choice")
        self.inputs.currentRowChanged.connect(self._show_kind)
        self.kind, self.kind_menu = Dropdown(tr("Kind")), QMenu(self)
        self.kind.chosen.connect(self._kind_chosen)
        kind = titled(tr("Kind"), self.kind, tr("How to read the column that is marked above."))
        is_colour = need is Target.OPTIONAL
        title = tr("Known classes") if is_colour else tr("Target")
        self.target, self.group = Dropdown(title), Dropdown(tr("Group"))
        self.target.chosen.connect(self._target_chosen)
        self.group.chosen.connect(self._group_chosen)
        colours = tr("Classes to compare with the result. The model does not see them.")
        target_tip = colours if is_colour else tr("The column that the model is to predict.")
        group_tip = tr("Puts the rows into groups, to compare how well the model serves each.")
        group = titled(tr("Group"), self.group, group_tip)
        heading = row(label(tr("Inputs"), "section"), None, self.all, self.none, gap=0)
        inputs = column(heading, (self.inputs, 1), gap=2)
        self.setLayout(column((inputs, 1), kind, titled(title, self.target, target_tip), group))
        self.setFixedWidth(px(210))
        group.setHidden(is_colour)
        for each in (self.all, self.none, kind):
            each.setHidden(need is Target.TEXT)

    def show_table(self, table: Table, choice: Choice) -> None:
        self._names = {None: tr("None"), **dict(enumerate(each.name for each in table.columns))}
        wants_text = self._need is Target.TEXT
        self._offered = [at for at, each in enumerate(table.columns) if each.is_text >= wants_text]
        self._ticked, self._columns = set(), table.columns
        with QSignalBlocker(self.inputs):
            self.inputs.clear()
            for at in self._offered:
                QListWidgetItem(self._names[at], self.inputs).setCheckState(_CLEAR)
            self.inputs.setCurrentRow(0)
        self._choose(choice)

    def set_kind(self, at: int, key: str) -> None:
        """Whoever says how to read a column wants it used, unless it is the target or the group."""
        self.choice = replace(self.choice, kinds={**self.choice.kinds, at: key})
        if at in self.choice.places:
            self._choose(self.choice)
        else:
            self.toggle(at)

    def mark(self, at: int) -> None:
        """Makes it the column that the Kind box is about."""
        if at in self._offered:
            self.inputs.setCurrentRow(self._offered.index(at))

    def offer_kinds(self, at: int, place: QPoint) -> None:
        self.mark(at)
        self.kind_menu.clear()
        for key, name in KIND_LABELS.items():
            action = self.kind_menu.addAction(tr(name), partial(self.set_kind, at, key))
            action.setCheckable(True)
            action.setChecked(key == self._kind_of(at))
        self.kind_menu.popup(place)

    def _kind_of(self, at: int) -> str:
        return self.choice.kinds.get(at) or seeming_kind(self._columns[at])

    def _show_kind(self) -> None:
        if (place := self.inputs.currentRow()) >= 0:
            names = {key: tr(name) for key, name in KIND_LABELS.items()}
            self.kind.show_options(names, self._kind_of(self._offered[place]))

    def _kind_chosen(self, key: str) -> None:
        self.set_kind(self._offered[self.inputs.currentRow()], key)

    def toggle(self, at: int) -> None:
        """An input joins at the end, so the order of ticking is the order of the axes."""
        self.mark(at)
        if at in self.choice.columns:
            self._choose(replace(self.choice, columns=self._without(at)))
        elif at in self._offered:
            kept = () if self._need is Target.TEXT else self.choice.columns
            target = None if self.choice.target == at else self.choice.target
            self._choose(replace(self.choice, columns=(*kept, at), target=target))

    def _without(self, dropped: int | None) -> tuple[int, ...]:
        return tuple(at for at in self.choice.columns if at != dropped)

    def _choose(self, choice: Choice) -> None:
        self.choice, ticked = choice, set(choice.columns)
        with QSignalBlocker(self.inputs):
            for place, at in enumerate(self._offered):
                if (at in ticked) != (at in self._ticked):
                    self.inputs.item(place).setCheckState(_TICKED if at in ticked else _CLEAR)
        self._ticked = ticked
        self.target.show_options(self._names, choice.target)
        self.group.show_options(self._names, choice.group)
        self._show_kind()
        self.changed.emit()

    def _item_changed(self, item: QListWidgetItem) -> None:
        self.toggle(self._offered[self.inputs.row(item)])

    def _tick_all(self) -> None:
        taken = self.choice.target, self.choice.group
        fitting = (at for at in self._offered if at not in taken)
        columns = tuple(at for at in fitting if self._can_serve(at))
        self._choose(replace(self.choice, columns=columns))

    def _can_serve(self, at: int) -> bool:
        is_category = self._kind_of(at) == "category"
        return not is_category or 0 < value_count(self._columns[at]) <= MOST_CATEGORIES

    def _tick_none(self) -> None:
        self._choose(replace(self.choice, columns=()))

    def _target_chosen(self, at: int | None) -> None:
        self._choose(replace(self.choice, columns=self._without(at), target=at))

    def _group_chosen(self, at: int | None) -> None:
        columns = self._without(at if at in self.choice.guessed else None)
        self._choose(replace(self.choice, columns=columns, group=at))


def _switches() -> str:
    """The app's switches, as the style's own empty box cannot be seen on a dark card."""
    art = (ASSETS / "style").as_posix()
    return f"""
        ::indicator {{ width: 24px; height: 14px; border-radius: 7px; }}
        ::indicator:unchecked {{ background: {look().muted}; image: url("{art}/switch-off.svg"); }}
        ::indicator:checked {{ background: {look().accent}; image: url("{art}/switch-on.svg"); }}
    """
