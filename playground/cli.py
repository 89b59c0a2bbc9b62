"""The command line. Only the window, `--image` and `--language` load Qt."""

import gc
import json
import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from threadpoolctl import threadpool_limits

from engine.registry import TABS, stepper_for
from engine.settings import allowed, as_text, controls
from engine.steppers.family import ModelSettings
from engine.words import Message, Problem
from engine.workspace.experiment import Experiment
from engine.workspace.saving import SUFFIX, Workspace, open_workspace
from playground import model_commands
from playground.data_options import add_data_options, chosen_data
from playground.system import check_system, platform_for_pictures

if TYPE_CHECKING:
    from engine.lessons.lesson import Lesson
    from playground.window import Window

FIRST_TAB = "classifier"
_COMMANDS = f"""commands:
  ml-playground [TAB | FILE] [OPTIONS] [--play]    open the window
  ml-playground run TAB|FILE [OPTIONS]             print a run's figures as JSON
  ml-playground compare TAB|FILE [OPTIONS]         cross-validate models on the same folds
  ml-playground study TAB|FILE [OPTIONS]           print the figures of a study
  ml-playground settings TAB                       list every key, its limits and its default
  ml-playground lessons [--check] [FILE ...]       list the lessons, or play each solution
  ml-playground mark LESSON FOLDER                 print the marks of the hand-ins as CSV

TAB is one of: {" ".join(TABS)}
FILE is a workspace (.mlplay), a lesson (.toml) or a table."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized"):
            raise Problem(
                "{cause}. A table goes after --data, and a setting after --set.", cause=message
            )
        raise Problem("{cause}. See “{command} --help”.", cause=message, command=self.prog)


def _parser(command: str) -> ArgumentParser:
    name = f"ml-playground {command}".strip()
    parser = _Parser(
        name, epilog=_COMMANDS, formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("--language", choices=("en", "zh_CN"))
    if command == "settings":
        parser.add_argument("tab", type=str.lower, choices=TABS)
    elif command == "mark":
        parser.add_argument("lesson", type=Path, metavar="LESSON", help="with its answers")
        parser.add_argument("folder", type=Path, metavar="FOLDER", help="of hand-ins")
    elif command == "lessons":
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
        parser.add_argument("--check", action="store_true", help="play each lesson's solution")
    else:
        parser.add_argument(
            "subject", nargs=None if command else "?", default=FIRST_TAB, metavar="TAB|FILE"
        )
        parser.add_argument(
            "--set", action="append", default=[], metavar="KEY=VALUE", help="may be repeated"
        )
        parser.add_argument("--theme", choices=("light", "dark"))
        add_data_options(parser)
        model_commands.add_model_options(parser, command)
    if command in ("run", "study"):
        parser.add_argument("--steps", type=int, metavar="N", help="go to this step")
    if command == "run":
        parser.add_argument(
            "--image", type=Path, metavar="OUT", help="draw the tab: .png, .svg, .pdf or .gif"
        )
        parser.add_argument(
            "--scale", type=int, choices=range(1, 5), default=1, help="of the image"
        )
    elif not command:
        parser.add_argument("--play", action="store_true", help="start playing at once")
    return parser


def _settings_given(options: Namespace) -> dict[str, str]:
    for item in options.set:
        if "=" not in item:
            raise Problem("--set takes KEY=VALUE, not “{given}”.", given=item)
    return {
        key.strip().lower().replace("-", "_"): value
        for key, _, value in (item.partition("=") for item in options.set)
    }


def _workspace(options: Namespace) -> Workspace:
    values, tab, path = (
        _settings_given(options),
        options.subject.lower().replace("-", ""),
        Path(options.subject),
    )
    if tab not in TABS and not path.exists() and not path.suffix:
        raise Problem(
            "“{name}” is neither a tab nor a file. The tabs are: {tabs}.",
            name=path,
            tabs=", ".join(TABS),
        )
    if path.suffix.lower() == SUFFIX:
        workspace = open_workspace(path)
        experiment = workspace.experiment
        if (data := chosen_data(options, experiment.stepper)) is not None:
            experiment.load(data, **values)
        experiment.change(**values)
        return workspace
    if tab not in TABS:  # a table: PCA needs no target, so it can show any
        tab, options.data = FIRST_TAB if options.target else "pca", options.subject
    return Workspace({tab: Experiment(tab, chosen_data(options, stepper_for(tab)), **values)}, tab)


def _advanced(options: Namespace) -> Workspace:
    if options.steps is not None and options.steps < 0:
        raise Problem("--steps must be 0 or more.")
    workspace = _workspace(options)
    experiment = workspace.experiment
    if options.steps is not None:
        experiment.seek(options.steps)
        experiment.advance(options.steps - experiment.timeline.step)
    elif Path(options.subject).suffix.lower() != SUFFIX:  # a hand-in stays as it was saved
        experiment.advance()
    return workspace


def _run(options: Namespace) -> int:
    workspace = _advanced(options)
    experiment = workspace.experiment
    report, notes = experiment.report(), experiment.notes()
    if found := model_commands.new_rows(experiment, options):
        notes += found.notes
        report |= found.report() | {"notes": list(map(str, notes))}
        report.pop("residuals", None)  # of the run's own rows, as its `predictions` were
    if options.image:
        os.environ["QT_QPA_PLATFORM"] = platform_for_pictures()
        check_system()
        from playground.app import application, export_image

        application(options.language or "en", options.theme or "light")
        export_image(workspace, options.image, options.scale)
    for note in notes:
        print(_said(note, options), file=sys.stderr)
    print(json.dumps(report, indent=2, ensure_ascii=False, allow_nan=False))
    return 0


def _compare(options: Namespace) -> int:
    experiment = _workspace(options).experiment
    status = model_commands.compare(experiment, options, _settings_given(options))
    for note in experiment.data.notes:
        print(_said(note, options), file=sys.stderr)
    return status


def _study(options: Namespace) -> int:
    return model_commands.study(_advanced(options).experiment, options)


def _window(options: Namespace) -> int:
    path = Path(options.subject)
    lesson: Lesson | None = None
    if path.suffix.lower() == ".toml":
        from engine.lessons.files import checked_lesson, lesson_key

        lesson, options.subject = checked_lesson(path), FIRST_TAB
    workspace = _workspace(options)
    gc.disable()  # until `application`: the modules that are loaded leave nothing to collect
    check_system()
    from playground.app import application, run_window

    def then(window: "Window") -> None:
        window.importer.keep(options.loaded)
        if lesson:
            window.tutor.start(lesson, lesson_key(lesson))
        elif path.suffix.lower() == SUFFIX:
            window.document.belongs_to(path)

    application(options.language, options.theme)
    for note in workspace.experiment.data.notes:
        print(_said(note, options), file=sys.stderr)
    return run_window(workspace, options.play, then)


def _settings(options: Namespace) -> int:
    experiment = Experiment(options.tab)
    model, defaults = experiment.stepper.settings, experiment.settings
    owners = model.owners if issubclass(model, ModelSettings) else {}
    for names in dict.fromkeys([(), *owners.values()]):
        if names:
            print(f"\nmodel={', '.join(names)}")
        for key, control in controls(model).items():
            if owners.get(key, ()) == names:
                line = Message(
                    "{key}: {allowed}; default {default}",
                    key=key,
                    allowed=allowed(model, key),
                    default=as_text(getattr(defaults, key)) or '""',
                )
                print(f"{_said(line, options)} [{control.effect}]")
                print(f"    {_said(Message(control.help), options)}")
    print(f"\n--data: {', '.join(experiment.stepper.presets)}")
    return 0


def _lessons(options: Namespace) -> int:
    from engine.lessons.checking import check_lesson
    from engine.lessons.files import course, read_lesson
    from engine.lessons.lesson import in_language

    failed = False
    lessons = {str(path): read_lesson(path) for path in options.files} or course()
    for key, lesson in lessons.items():
        line = f"{key}  {in_language(lesson.title, options.language or 'en')}"
        try:
            if options.check:
                verdict = Message("ok, goals: {count}", count=check_lesson(lesson))
                line += f"  ({_said(verdict, options)})"
        except Problem as problem:
            failed = True
            print(f"{key}: {_said(problem.message, options)}", file=sys.stderr)
        else:
            print(line)
    return 2 if failed else 0


def _mark(options: Namespace) -> int:
    from playground.mark_command import mark

    return mark(options.lesson, options.folder, lambda message: _said(message, options))


def _said(message: Message, options: Namespace) -> str:
    if options.language in (None, "en"):
        return str(message)
    from playground.language import use_language
    from playground.text import tr

    use_language(options.language)
    return tr(message)


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    commands = {
        "run": _run,
        "compare": _compare,
        "study": _study,
        "settings": _settings,
        "lessons": _lessons,
        "mark": _mark,
    }
    command = words.pop(0) if words and words[0] in commands else ""
    # More BLAS threads triple the CPU use, for no gain. The variable is for SciPy's, loaded later.
    threadpool_limits(1)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # A Windows pipe has a code page, and pythonw no streams.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = Namespace(language=None)
    try:
        _parser(command).parse_args(words, options)
        return commands.get(command, _window)(options)
    except Problem as problem:
        print(_said(problem.message, options), file=sys.stderr)
        return 2
    except (KeyboardInterrupt, BrokenPipeError):
        return 130
