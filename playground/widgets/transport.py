"""The controls that move a run through time."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMenu,
    QSpinBox,
    QToolButton,
    QWidget,
    QWidgetAction,
)

from playground.session import Session
from playground.text import tr
from playground.theme import icon, look, px
from playground.widgets.basics import LiveLabel, button, holder, label, row
from playground.widgets.editors import Editor
from playground.widgets.slider import TextBox, Track

_MOST_PLACES = 1_000_000_000  # a Qt slider counts in 32 bits


class Transport(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.reset = button(
            "",
            session.reset,
            "restore",
            tr("Reset: start again with these settings and the same seed."),
        )
        self.back = button("", self.step_back, "skip-previous", tr("Step back (←)"))
        self.play = button("", session.toggle_play, tip=tr("Play or pause (Space)"))
        self.play.setObjectName("play")
        self.play.setFixedSize(34, 34)
        self.play.setIconSize(QSize(22, 22))
        self.step = button(tr("Step"), self.step_forward, "skip-next", tr("Take one step (→)"))
        self.run = button("", None, "fast-forward", tr("Run a number of steps"))
        self.count = QSpinBox(minimum=1, maximum=100_000_000, value=100)
        self.count.setAccessibleName(tr("Steps to run"))
        self.go = button(tr("Run"), self._run_count, role="primary")
        self._add_run_menu()
        self.position = LiveLabel("title")
        self.position.setMaximumWidth(px(172))
        self.position.setMinimumWidth(px(90))
        self.scrubber = Track(tr("Rewind"))
        self.scrubber.setToolTip(tr("Drag to rewind to any step."))
        self.scrubber.setMinimumWidth(70)
        self.scrubber.valueChanged.connect(self._scrubbed)
        self.scrubber.sliderPressed.connect(session.begin_gesture)
        self.scrubber.sliderReleased.connect(session.end_gesture)
        self.speed = Editor(session, "speed", inline=True)
        self.speed.setMinimumWidth(px(128))
        self.speed.setMaximumWidth(px(176))
        self.seed = TextBox(tr("Seed"), 42)
        self.seed.setToolTip(
            tr("Seed: the same seed gives the same data, split, start and batch order.")
        )
        self.seed.typed.connect(self._seed_typed)
        self.dice = button("", session.new_seed, "dice-5-outline", tr("Draw a new seed"))
        self.extras: QHBoxLayout = row(gap=4)  # a tab's own buttons
        self._was_playing: bool | None = None
        self.buttons = row(self.reset, self.back, self.play, self.step, self.run, gap=3)
        self.setLayout(
            row(
                self.buttons,
                (self.position, 100),
                (self.scrubber, 1),
                (self.speed, 100),
                row(self.dice, self.seed, gap=1),
                self.extras,
                gap=10,
                margin=(8, 4, 8, 4),
            )
        )

    def step_forward(self) -> None:
        self.session.step()

    def step_back(self) -> None:
        self.session.seek(self.session.timeline.step - 1)

    def rewind(self) -> None:
        self.session.seek(0)

    def refresh(self, position: str, next_step: str) -> None:
        timeline, playing = self.session.timeline, self.session.player.playing
        if playing != self._was_playing:
            self._was_playing = playing
            self.play.setIcon(icon("pause" if playing else "play", look().on_accent))
        self.position.setText(position)
        if next_step != self.step.text():
            # Only ever wider, so that the controls beside it stay where they are.
            self.step.setText(next_step)
            self.step.setAccessibleName(next_step)
            self.step.setMinimumWidth(max(self.step.minimumWidth(), self.step.sizeHint().width()))
        for each in (self.play, self.step, self.run):
            each.setEnabled(timeline.can_advance)
        self.back.setEnabled(timeline.step > 0)
        self.scrubber.setEnabled(timeline.end > 0)
        at_end = self.scrubber.value() == self.scrubber.maximum() > 0
        if not (playing and at_end and timeline.step == timeline.end):  # it would look the same
            with QSignalBlocker(self.scrubber):
                self.scrubber.setMaximum(places := min(timeline.end, _MOST_PLACES))
                self.scrubber.setPageStep(max(1, places // 10))
                self.scrubber.setValue(timeline.step * places // max(timeline.end, 1))
        self.speed.refresh()
        self.seed.show_text(str(self.session.settings.seed))

    def _add_run_menu(self) -> None:
        menu = QMenu(self)
        action = QWidgetAction(menu)
        action.setDefaultWidget(
            holder(row(label(tr("Steps to run")), self.count, self.go, margin=6))
        )
        menu.addAction(action)
        menu.aboutToShow.connect(self.count.setFocus)
        self.count.lineEdit().returnPressed.connect(self._run_count)
        self.run.setMenu(menu)
        self.run.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

    def _scrubbed(self, place: int) -> None:
        self.session.seek(place * self.session.timeline.end // max(self.scrubber.maximum(), 1))

    def _run_count(self) -> None:
        self.run.menu().close()
        self.session.step(self.count.value())

    def _seed_typed(self, text: str) -> None:
        self.session.change(seed=text)
