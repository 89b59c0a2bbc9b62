"""The sidebar: a tab's settings by section, with the depth behind "More"."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol, cast

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.settings import DATA, MODEL, TRAINING, VIEW, Effect, controls
from playground.session import Session
from playground.text import tr
from playground.theme import icon
from playground.widgets.basics import Part, button, column, label, row
from playground.widgets.editors import Editor

_SECTION_ORDER = (DATA, MODEL, TRAINING, VIEW)


class _Extra(Protocol):
    """A widget of a tab's own among the settings."""

    def applies(self) -> bool: ...
    def refresh(self) -> None: ...
    def objectName(self) -> str: ...
    def setVisible(self, visible: bool, /) -> None: ...


def _brought_out(session: Session) -> set[str]:
    """Settings that changed while they were behind "More". The set outlives the form."""
    return set()


class _Section(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.extras: list[_Extra] = []
        self.extra_rows = column(gap=5)
        self.more = button(tr("More"), icon_name="chevron-down", role="flat", checkable=True)
        self.more.setAccessibleName(tr("More settings: {section}", section=tr(title)))
        self.more.toggled.connect(self._toggled)
        heading = label(tr(title).upper(), "section")
        heading.setMinimumHeight(self.more.sizeHint().height())
        self.rows: QVBoxLayout = column(row(heading, None, self.more), gap=5)
        # Grows at once, so that no frame shows its rows squeezed while the sidebar catches up.
        self.rows.setSizeConstraint(QVBoxLayout.SizeConstraint.SetMinimumSize)
        self.setLayout(self.rows)

    def _toggled(self, is_open: bool) -> None:
        self.more.setIcon(icon("chevron-up" if is_open else "chevron-down"))


class SettingsForm(QWidget):
    """`extras` are further widgets by section, each with `applies()` and `refresh()`.

    Those of the Data section stand above its settings, and the others below theirs.
    """

    def __init__(self, session: Session, extras: Mapping[str, Sequence[QWidget]]) -> None:
        super().__init__()
        self.session = session
        self.editors: dict[str, Editor] = {}
        self._only: Collection[str] | None = None
        self._shown: object = None
        self._before = session.state
        self._brought_out = session.shared(_brought_out)
        known = controls(session.settings)
        self._controls = {key: control for key, control in known.items() if control.section}
        own = [str(control.section) for control in self._controls.values()]
        # A tab's own sections go between Model and Training.
        titles = dict.fromkeys(
            [DATA, MODEL, *(t for t in own if t not in _SECTION_ORDER), *_SECTION_ORDER]
        )
        self._sections = {title: _Section(title) for title in titles}
        self._slots: dict[str, QVBoxLayout] = {}
        for title, section in self._sections.items():
            section.more.toggled.connect(self._more_toggled)
            keys = [key for key, control in self._controls.items() if control.section == title]
            self._slots |= {key: column() for key in keys}
            basic = [self._slots[key] for key in keys if not known[key].more]
            more = [self._slots[key] for key in keys if known[key].more]
            added = section.extra_rows
            front: list[Part] = [added, *basic] if title == DATA else [*basic, added]
            for extra in extras.get(title, ()):
                self.add_extra(title, extra)
            section.rows.addLayout(column(*front, *more, gap=5))
        self.setLayout(column(*self._sections.values(), None, gap=8, margin=(12, 6, 12, 8)))

    def add_extra(self, title: str, extra: QWidget) -> None:
        self._sections[title].extras.append(cast("_Extra", extra))
        self._sections[title].extra_rows.addWidget(extra)
        self._shown = None

    def editor(self, key: str) -> Editor:
        """Built on first use, since most wait behind "More"."""
        if key not in self.editors:
            self.editors[key] = Editor(self.session, key)
            self._slots[key].addWidget(self.editors[key])
            self.editors[key].hide()
        return self.editors[key]

    def reveal(self, key: str) -> Editor:
        if self._controls[key].more:
            self._sections[str(self._controls[key].section)].more.setChecked(True)
        self.refresh()
        return self.editor(key)

    def show_only(self, names: Collection[str] | None) -> None:
        """Just these settings and extras (by object name), or with None all of them."""
        self._only, self._shown = names, None
        self.refresh()

    def refresh(self) -> None:
        state = self.session.state
        if self._shown == (state.settings, state.data):
            return
        self._shown = state.settings, state.data
        self._bring_out_changes()
        self._brought_out |= {  # it decides what the rows are, so it shows in a reopened file too
            key
            for key, field in type(state.settings).model_fields.items()
            if key in self._controls
            and self._controls[key].effect is Effect.DATA
            and not state.data.generated
            and getattr(state.settings, key) != field.default
        }
        for title, section in self._sections.items():
            offered = [
                key
                for key, control in self._controls.items()
                if control.section == title and self._is_offered(key) and state.offers(key)
            ]
            folded = [key for key in offered if self._controls[key].more and self._only is None]
            hidden = set() if section.more.isChecked() else {*folded} - self._brought_out
            wanted: list[_Extra] = [self.editor(key) for key in offered if key not in hidden]
            wanted += [
                e for e in section.extras if self._is_offered(e.objectName()) and e.applies()
            ]
            built = [e for key, e in self.editors.items() if self._controls[key].section == title]
            for widget in (*built, *section.extras):
                if widget in wanted:
                    widget.refresh()
                widget.setVisible(widget in wanted)
            section.more.setVisible(bool(folded))
            section.setVisible(bool(wanted or folded))

    def _bring_out_changes(self) -> None:
        """Other data or another model changes much at once, and starts afresh."""
        before, now = self._before, self.session.state
        old, new, self._before = vars(before.settings), vars(now.settings), now
        if (before.data.preset, before.data.name) != (now.data.preset, now.data.name):
            self._brought_out.clear()
            return
        if old.get("model") != new.get("model"):
            self._brought_out &= {k for k, each in self._controls.items() if each.section == DATA}
            return
        for key, control in self._controls.items():
            if old[key] != new[key] and control.effect is not Effect.VIEW:
                self._brought_out.add(key)

    def _is_offered(self, name: str) -> bool:
        return self._only is None or name in self._only

    def _more_toggled(self) -> None:
        self._brought_out.clear()
        self._shown = None
        self.refresh()
