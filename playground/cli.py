"""The command line. Only the window and `--image` load Qt."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from threadpoolctl import threadpool_limits

from engine.steppers import TABS, stepper_for
from engine.words import Problem
from engine.workspace.experiment import Experiment
from playground.data_options import add_data_options, chosen_data


def _experiment(options: Namespace) -> Experiment:
    values = dict(item.partition("=")[::2] for item in options.set)
    return Experiment(options.subject, chosen_data(options, stepper_for(options.subject)), **values)


def main(arguments: Sequence[str] | None = None) -> int:
    threadpool_limits(1)
    words = list(sys.argv[1:] if arguments is None else arguments)
    running = words[:1] == ["run"]
    parser = ArgumentParser(prog="ml-playground")
    parser.add_argument("subject", nargs="?", default="classifier", choices=TABS)
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--steps", type=int)
    parser.add_argument("--play", action="store_true")
    add_data_options(parser)
    options = parser.parse_args(words[running:])
    try:
        experiment = _experiment(options)
        if running:
            experiment.advance(options.steps)
            print(json.dumps(experiment.report(), indent=2, ensure_ascii=False))
            return 0
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 2
    from playground.app import application, open_window

    app = application()
    _window = open_window(experiment, options.play)
    return app.exec()
