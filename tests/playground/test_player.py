"""The player's policy, on a clock that only steps and frames move."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject

from engine.workspace.experiment import Experiment
from playground.player import FRAME_MS, Player
from playground.session import Session


class Machine(QObject):
    """Steps and frames cost what it is told, and the timer fires when it is due and free."""

    def __init__(self, owner, frame_ms, step_ms, speed):
        super().__init__(owner)
        self.now, self.step_ms, self.frames, self.longest_tick = 0.0, step_ms, 0, 0.0
        self.frame_ms = frame_ms
        self.run = Experiment("classifier", speed=speed)
        self.run.timeline.stepper = replace(
            self.run.stepper, advance=self.advance, measure=lambda state: {}
        )
        self.player = Player(self.run, self)
        self.player.clock = self.player.stopwatch = lambda: self.now
        self.player.frame.connect(self.draw)
        self.player._timer.blockSignals(True)  # only the test ticks
        self.player.play()

    def advance(self, state, steps):
        self.now += steps * self.step_ms / 1000
        return replace(state, step=state.step + steps)

    def draw(self):
        self.now += self.frame_ms / 1000
        self.frames += 1

    def play(self, seconds):
        """Steps and frames a second."""
        began, step, frames = self.now, self.run.state.step, self.frames
        while self.now < began + seconds:
            tick = self.now
            self.player.tick()
            self.longest_tick = max(self.longest_tick, self.now - tick)
            self.now = max(self.now, tick + FRAME_MS / 1000)
        taken = self.now - began
        return (self.run.state.step - step) / taken, (self.frames - frames) / taken


@pytest.mark.parametrize("step_ms", [0.05, 3])
@pytest.mark.parametrize(("frame_ms", "least_frames"), [(5, 60), (20, 24), (60, 8)])
def test_at_max_training_keeps_its_share_whatever_a_frame_costs(
    owner, frame_ms, least_frames, step_ms
):
    machine = Machine(owner, frame_ms, step_ms, "max")
    machine.play(1)
    steps, frames = machine.play(3)
    assert steps * step_ms / 1000 > 0.4
    assert frames >= least_frames
    assert machine.player.is_strained == (frame_ms > 5)


@pytest.mark.parametrize("frame_ms", [5, 20, 60])
@pytest.mark.parametrize(("speed", "step_ms"), [(2, 0.1), (150, 0.1), (150, 3), (1000, 0.1)])
def test_a_set_speed_is_kept_whatever_a_frame_costs(owner, frame_ms, speed, step_ms):
    machine = Machine(owner, frame_ms, step_ms, speed)
    machine.play(1)
    assert machine.play(10)[0] == pytest.approx(speed, rel=0.02, abs=0.11)


def test_a_set_speed_may_take_most_of_the_time(owner):
    machine = Machine(owner, 20, 4.5, 150)
    machine.play(2)
    assert machine.play(5)[0] == pytest.approx(150, rel=0.02)


def test_dearer_frames_come_less_often_by_degrees(owner):
    machines = [Machine(owner, frame_ms, 0.1, "max") for frame_ms in range(4, 64, 4)]
    for machine in machines:
        machine.play(1)
    rates = [machine.play(2) for machine in machines]
    assert min(steps for steps, _ in rates) > 0.85 * max(steps for steps, _ in rates)
    assert all(frames * 2.1 * (4 + 4 * index) > 500 for index, (_, frames) in enumerate(rates))


def test_a_speed_beyond_the_processor_leaves_the_window_alive_and_no_long_debt(owner):
    machine = Machine(owner, 5, 10, 1000)
    assert machine.play(3)[1] > 30 and machine.longest_tick < 0.05
    machine.step_ms = 0.01
    assert machine.play(2)[0] < 1150


def test_a_study_and_training_share_the_frame(owner):
    machine = Machine(owner, 20, 0.1, "max")

    def slices():
        for count in range(10**6):
            machine.now += 0.001
            yield 0, count

    job = machine.player.start(slices())
    assert machine.play(2)[0] > 1800 and job.result > 350


class SlowSteps(Machine):
    """After the first, each step lasts until the test lets it end."""

    def __init__(self, owner):
        super().__init__(owner, 5, 400, "max")
        self.may_end = threading.Semaphore(0)
        self.player.tick()

    def advance(self, state, steps):
        if state.step:
            assert threading.current_thread() is not threading.main_thread()
            assert self.may_end.acquire(timeout=20)
        return super().advance(state, steps)

    def end_step(self):
        self.may_end.release()
        self.player._errand.seconds.result(20)
        self.player.tick()


def test_a_long_step_leaves_the_window_free_until_it_ends(owner):
    machine = SlowSteps(owner)
    for _ in range(3):
        machine.player.wake()
        machine.player.tick()
    assert (machine.run.state.step, machine.frames) == (1, 4)
    machine.end_step()
    assert (machine.run.state.step, machine.run.timeline.end, machine.frames) == (2, 2, 5)


def test_an_edit_during_a_long_step_is_not_lost(owner):
    machine = SlowSteps(owner)
    machine.player.tick()
    machine.run.change(learning_rate=0.5)
    machine.player.edited(live=True)
    machine.end_step()
    assert (machine.run.state.step, machine.run.settings.learning_rate) == (1, 0.5)


def test_pause_during_a_long_step_holds(owner):
    machine = SlowSteps(owner)
    machine.player.tick()
    machine.player.pause()
    machine.end_step()
    assert machine.run.state.step == 1


def test_on_long_data_even_the_first_step_is_taken_on_another_thread(owner, qtbot):
    run, threads = Experiment("classifier", points=160_000), []

    def advance(state, steps):
        threads.append(threading.current_thread())
        return run.stepper.advance(state, steps)

    run.timeline.stepper = replace(run.stepper, advance=advance)
    session = Session(run, owner)
    session.step(2)
    qtbot.waitUntil(lambda: not session.player.playing)
    assert run.state.step == 2 and threads[0] is not threading.main_thread()
