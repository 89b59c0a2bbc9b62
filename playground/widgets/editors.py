"""The control for one setting, derived from its declaration."""

from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QWidget

from engine.settings import AUTO, as_text, controls
from playground.names import worded
from playground.session import Session
from playground.text import literal, tr
from playground.theme import px
from playground.widgets.basics import Dropdown, label, row
from playground.widgets.slider import TextBox, ValueSlider, stops

InputT = TypeVar("InputT", bound=QWidget)


class Editor(QWidget):
    """A switch, a dropdown, a slider or a text box. `inline` suits a toolbar. Call `refresh`."""

    def __init__(self, session: Session, key: str, inline: bool = False) -> None:
        super().__init__()
        self.session, self.key = session, key
        self.control = control = controls(session.settings)[key]
        self.setObjectName(key)
        self.setToolTip(literal(tr(control.help)))
        self._shown: object = None
        name, shape = tr(control.label), str(type(session.settings).model_fields[key].annotation)
        is_list = shape.startswith("tuple")
        self.input: QCheckBox | Dropdown | ValueSlider | TextBox
        if "bool" in shape:
            self.input = QCheckBox(name)
            self.input.clicked.connect(self._chosen)
        elif (control.choices or control.options) and not is_list:
            self.input = Dropdown(name)
            self.input.chosen.connect(self._chosen)
        elif control.limits and not is_list:
            low, high = control.slider or control.limits
            values: list[float | str] = [*stops(low, high, control.log, "int" in shape)]
            automatic = AUTO if control.word == AUTO else ""
            values += [control.word] if control.word and not automatic else []
            self.input = ValueSlider(name, values, inline=inline, automatic=automatic)
            self.input.chosen.connect(self._chosen)
            self.input.track.sliderPressed.connect(session.begin_gesture)
            self.input.track.sliderReleased.connect(self._released)
        else:
            self.input = TextBox(name)
            self.input.typed.connect(self._chosen)
        if isinstance(self.input, QCheckBox | ValueSlider):
            self.setLayout(row(self.input))
            return
        caption = label(name, "muted" if inline else "", wrap=not inline)
        if not inline:
            caption.setFixedWidth(px(98))
        self.setLayout(row(caption, (self.input, 1), gap=6))

    def as_a(self, kind: type[InputT]) -> InputT:
        """The input, known to the type checker as the kind that its setting gives."""
        assert isinstance(self.input, kind)
        return self.input

    def applies(self) -> bool:
        return self.session.state.offers(self.key)

    def refresh(self) -> None:
        state, control = self.session.state, self.control
        value = getattr(state.settings, self.key)
        shown = value, (state.data if control.options else None)
        if shown == self._shown or self._is_ahead:
            return
        self._shown = shown
        if isinstance(self.input, QCheckBox):
            self.input.setChecked(value)
        elif isinstance(self.input, Dropdown):
            named = {key: tr(text) for key, text in control.choices.items()}
            if control.options:
                options = control.options(state.data).items()
                named = {key: worded(state.data, name) for key, name in options}
            self.input.show_options(named, value)
        elif isinstance(self.input, ValueSlider):
            self.input.show_value(value)
        else:
            self.input.show_text(as_text(value))

    @property
    def _is_ahead(self) -> bool:
        """Whether it is dragged to a value that the run has yet to take."""
        wish = self.session.aside.newest
        return wish is not None and self.key in wish.settings

    def _released(self) -> None:
        self.session.end_gesture()
        self._show_again()

    def _chosen(self, value: float | str) -> None:
        self.session.change(**{self.key: value})
        if self._is_ahead:
            self.as_a(ValueSlider).show_value(value)
        self._show_again()

    def _show_again(self) -> None:
        self._shown = None  # also puts back the old value after a refusal
        self.refresh()
