"""A timeline as plain values and arrays, and back. docs/saved-format.md describes the records."""

import operator
import re
from dataclasses import fields, replace
from typing import Any

import numpy as np
from pydantic import ConfigDict, TypeAdapter

from engine.data.dataset import NO_SOURCE, Dataset, Projection
from engine.data.kinds import KINDS, Kind, kind_record
from engine.data.painting import Stroke
from engine.settings import Settings
from engine.steppers.stepper import Blocked, State, Status, Stepper
from engine.words import Message
from engine.workspace.scrutiny import (
    probe,
    require,
    require_fitting,
    require_known,
    require_like,
    settings_from,
)
from engine.workspace.series import Series, next_sample
from engine.workspace.timeline import Edit, Timeline, started

_NAMED = "origin", "current", "last"
_MOST_CHECKPOINTS = 128
_SMALL_CELLS = 50_000  # data this small is cheap to keep in many versions
_NOTE = re.compile(r"(?:[^{}]|\{\w+(?::,)?\})*")  # a saved template may only name its values


def _names(kind: type) -> list[str]:
    return [each.name for each in fields(kind)]


def _fields_of(record: Dataset | Projection | Stroke) -> dict[str, Any]:
    return {each.name: getattr(record, each.name) for each in fields(record)}


def dataset_record(data: Dataset) -> dict[str, Any]:
    projection = data.projection and _fields_of(data.projection)
    notes = [vars(note) for note in data.notes]
    return _fields_of(data) | {
        "notes": notes,
        "projection": projection,
        "kinds": list(map(kind_record, data.kinds)),
        "incomplete": None if data.incomplete is None else dataset_record(data.incomplete),
    }


def _kind_from(record: dict[str, Any]) -> Kind:
    require_known([record["kind"]], KINDS)
    kind = KINDS[record["kind"]]
    require_known(record, ("kind", *_names(kind)))
    return TypeAdapter(kind).validate_python({key: record[key] for key in record.keys() - {"kind"}})


def _with_incomplete(data: Dataset, record: dict[str, Any]) -> Dataset:
    rest = dataset_from(record)
    require(rest.incomplete is None and rest.gaps is not None)
    require((rest.columns, rest.kinds) == (data.columns, data.kinds))
    require(
        (rest.labels is None, rest.values is None) == (data.labels is None, data.values is None)
    )
    require(rest.row_numbers is not None and data.row_numbers is not None)
    return replace(data, incomplete=rest)


def _note_from(record: dict[str, Any]) -> Message:
    note = Message(record["template"], **record["values"])
    require(_NOTE.fullmatch(note.template) and str(note))
    return note


def _with_projection(data: Dataset, record: dict[str, Any]) -> Dataset:
    require_known(record, _names(Projection))
    projection, rows = Projection(**record), data.source_rows
    x, components = projection.x, projection.components
    require(x.dtype.kind == "f" and x.ndim == 2 and np.isfinite(x).all())
    require(len(components) == data.width and min(map(operator.index, components)) >= 0)
    require(rows is not None and ((rows >= NO_SOURCE) & (rows < len(x))).all())
    require(projection.fitted_on.dtype.kind == "i")
    require((gaps := projection.gaps) is None or (gaps.dtype.kind, gaps.shape) == ("b", x.shape))
    return replace(data, projection=projection)


def dataset_from(record: dict[str, Any]) -> Dataset:
    require_known(record, _names(Dataset))
    data = replace(Dataset(**record), notes=tuple(map(_note_from, record.get("notes", ()))))
    data = replace(data, kinds=tuple(map(_kind_from, record.get("kinds", ()))), incomplete=None)
    kinds = dict.fromkeys(("x", "values", "lots"), "f") | {"gaps": "b"}
    kinds |= dict.fromkeys(("labels", "groups", "row_numbers", "source_rows"), "i")
    for key, array in data.per_row().items():
        require(array.dtype.kind == kinds[key] and array.ndim == 1 + (key in ("x", "gaps")))
        require(len(array) == len(data) and np.isfinite(array).all())
    for indices, names in ((data.labels, data.classes), (data.groups, data.group_names)):
        require(indices is None or ((indices >= 0) & (indices < len(names))).all())
    strict = ConfigDict(strict=True)
    for each in fields(data):
        if each.name not in (*kinds, "notes", "projection", "kinds", "incomplete"):
            declared: Any = each.type
            TypeAdapter(declared, config=strict).validate_python(getattr(data, each.name))
    require(len(data.columns) == data.width or data.texts)
    require(data.gaps is None or data.gaps.shape == data.x.shape)
    require(data.fits_its_kinds())
    if record.get("incomplete") is not None:
        data = _with_incomplete(data, record["incomplete"])
    return data if data.projection is None else _with_projection(data, record["projection"])


def timeline_record(timeline: Timeline) -> dict[str, Any]:
    """Some checkpoints go in too, so that the first rewind after opening is quick."""
    datasets: list[Dataset] = []

    def state_record(state: State) -> dict[str, Any]:
        if state.data not in datasets:
            datasets.append(state.data)
        return {
            "data": datasets.index(state.data),
            "settings": dict(state.settings),
            "values": state.own_values(),
        }

    named = {"origin": timeline.origin, "current": timeline.state, "last": timeline.last}
    contexts = [(state.data, state.settings) for state in named.values()]
    affordable = [
        state
        for state in timeline.checkpoints
        if state.data.x.size <= _SMALL_CELLS or (state.data, state.settings) in contexts
    ]
    by_step = {state.step: state for state in (*affordable, *timeline.stored)}
    steps = sorted(by_step.keys() - {timeline.step, timeline.end})
    places = np.linspace(0, len(steps) - 1, min(len(steps), _MOST_CHECKPOINTS)).round()
    checkpoints = [by_step[steps[int(place)]] for place in places]
    series = timeline.series
    return {
        **{name: state_record(state) for name, state in named.items()},
        "checkpoints": [state_record(state) for state in checkpoints],
        "datasets": [dataset_record(data) for data in datasets],
        "edits": [
            {
                "step": edit.step,
                "settings": dict(edit.settings),
                "stroke": edit.stroke and _fields_of(edit.stroke),
                "values": dict(edit.values),
            }
            for edit in timeline.edits
        ],
        "series": {
            "steps": np.array(series.steps, dtype=np.int64),
            "values": {name: series[name] for name in series.values},
        },
    }


def timeline_from(record: dict[str, Any], stepper: Stepper[State]) -> Timeline:
    """Replays nothing. Raises Unknown, or some other error if the record makes no sense."""
    require_known(record, (*_NAMED, "checkpoints", "datasets", "edits", "series"))
    datasets = [dataset_from(each) for each in record["datasets"]]
    require_known([data.preset for data in datasets], ("", *stepper.presets))

    def context(saved: dict[str, Any]) -> tuple[Dataset, Settings]:
        require_known(saved, ("data", "settings", "values"))
        return datasets[saved["data"]], settings_from(saved["settings"], stepper.settings())

    timeline = Timeline(stepper, *context(record["origin"]))
    starts = {context(record["origin"]): timeline.origin}
    probed: set[object] = set()

    def state_from(saved: dict[str, Any]) -> State:
        key = context(saved)
        values = saved["values"] | {"status": Status(saved["values"]["status"])}
        if key not in starts:
            starts[key] = started(stepper, *key)
        if values["status"] is Status.BLOCKED:  # what could not run then may run now
            values["status"] = starts[key].status
        require(isinstance(starts[key], Blocked) == (values["status"] is Status.BLOCKED))
        require_like(values, starts[key])
        state = replace(starts[key], **values)
        # A step on long data takes a while, so there one state stands for all of its shapes.
        shapes = key, tuple(getattr(value, "shape", None) for value in values.values())
        if state.data.x.size <= _SMALL_CELLS or shapes not in probed:
            probed.add(shapes)
            probe(state, stepper)
        return state

    states = [
        *(state_from(record[name]) for name in _NAMED),
        *map(state_from, record["checkpoints"]),
    ]
    timeline.origin, timeline.state, timeline.last, *checkpoints = states
    require(timeline.origin.step == 0 and all(state.step <= timeline.end for state in states))
    timeline.edits = _edits_from(record["edits"], timeline, states)
    timeline.resume([*checkpoints, timeline.state, timeline.last])
    timeline.series = _series_from(record["series"])
    require(timeline.series.steps[-1] <= timeline.end < next_sample(timeline.series.steps[-1]))
    return timeline


def _edits_from(records: Any, timeline: Timeline, states: list[State]) -> list[Edit]:
    edits: list[Edit] = []
    origin, rows = timeline.origin, len(timeline.origin.data)
    running = next((state for state in states if not isinstance(state, Blocked)), None)
    for saved in records:
        require_known(saved, _names(Edit))
        stroke = None
        if saved["stroke"] is not None:
            require_known(saved["stroke"], _names(Stroke))
            stroke = Stroke(**saved["stroke"])
            rows = _rows_after(stroke, rows, origin.data.width)
        if running:
            require_fitting(saved["values"], running)
        settings = settings_from(saved["settings"], origin.settings)
        changes = {key: getattr(settings, key) for key in saved["settings"]}
        require((edits[-1].step if edits else 0) <= saved["step"] <= timeline.end)
        edits.append(Edit(int(saved["step"]), changes, stroke, dict(saved["values"])))
    require(rows == len(timeline.last.data))
    return edits


def _series_from(record: dict[str, Any]) -> Series:
    require_known(record, ("steps", "values"))
    steps, series = record["steps"], Series()
    require(steps.ndim == 1 and len(steps) and steps.dtype.kind == "i")
    require(all(values.shape == steps.shape for values in record["values"].values()))
    series.steps = steps.tolist()
    series.values = {name: values.tolist() for name, values in record["values"].items()}
    return series


def _rows_after(stroke: Stroke, rows: int, width: int) -> int:
    for indices in (stroke.moved, stroke.erased):
        require(indices is None or ((indices >= 0) & (indices < rows)).all())
    if stroke.erased is not None:
        return rows - len(np.unique(stroke.erased))
    require(stroke.x is None or (stroke.x.shape[1] == width and np.isfinite(stroke.x).all()))
    require(min(operator.index(stroke.label), operator.index(stroke.group)) >= 0)
    return rows + (len(stroke.x) if stroke.x is not None and stroke.moved is None else 0)
