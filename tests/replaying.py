"""Checks that a run's script and its lesson arrive at the figures of the run itself."""

import json
import runpy
from contextlib import redirect_stdout

from engine.api import Experiment
from engine.lessons.files import read_lesson, write_lesson
from engine.lessons.lesson import Lesson, Step
from engine.lessons.playing import experiment_at, perform
from engine.lessons.recording import as_setup, as_solution
from engine.settings import Effect
from engine.steppers.stepper import Blocked
from playground.export.script import export_script


def figures(run):
    """A lesson keeps the rows, and not how their file was read. Replay here is bit for bit."""
    report = json.loads(json.dumps(run.report()))
    return {key: report[key] for key in report.keys() - {"rows_skipped", "rows_left_out", "notes"}}


def assert_replays(run, folder):
    if isinstance(run.state, Blocked):
        return
    export_script(run, script := folder / f"run{len(list(folder.iterdir()))}.py")
    with redirect_stdout(None):
        scripted = runpy.run_path(str(script))["run"]
    assert figures(scripted) == figures(run), script.read_text("utf-8")
    earlier = Experiment.resumed(run.tab, (run.pinned or run.timeline).fork(), None)
    earlier.seek(earlier.timeline.step // 2)
    for start, solution in ((run, []), (earlier, as_solution(earlier, run))):
        step = Step(text="?", experiment=as_setup(start), solution=solution)
        write_lesson(Lesson(title="?", steps=[step]), folder / "lesson.toml")
        lesson = read_lesson(folder / "lesson.toml")
        student = experiment_at(lesson, 0)
        for action in lesson.steps[0].solution:
            perform(action, student)
        student.change(**run.settings.having(Effect.VIEW))
        assert figures(student) == figures(run)
