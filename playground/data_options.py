"""The command line's choice of data. Needs no Qt."""

from argparse import ArgumentParser, Namespace
from typing import Any

from engine.data.dataset import Dataset
from engine.steppers.stepper import Stepper


def add_data_options(parser: ArgumentParser) -> None:
    parser.add_argument("--data", metavar="NAME|FILE", help="a dataset's name, or a table")


def chosen_data(options: Namespace, stepper: Stepper[Any]) -> str | Dataset | None:
    """A preset's name, a dataset, or None if the options choose nothing."""
    return options.data
