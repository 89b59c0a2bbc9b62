"""The `.mlplay` file: every tab's work, as docs/saved-format.md describes it."""

import zipfile
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from engine.progress import Progress, tell
from engine.registry import TABS, stepper_for
from engine.words import Problem
from engine.workspace.archive import DOCUMENT, read_archive, starts_as_zip, write_archive
from engine.workspace.experiment import Experiment
from engine.workspace.kept import MOST_KEPT, Kept, checked_name
from engine.workspace.migrations import VERSION, migrated
from engine.workspace.records import timeline_from, timeline_record
from engine.workspace.rows_file import RowsFile
from engine.workspace.scrutiny import Unknown, require, require_known

SUFFIX = ".mlplay"
FORMAT = "ml-playground"


@dataclass
class Workspace:
    """`views` holds, for each tab, which panels show and which row is selected."""

    experiments: dict[str, Experiment]
    current: str
    views: dict[str, dict[str, str | int]] = field(default_factory=dict)

    @property
    def experiment(self) -> Experiment:
        return self.experiments[self.current]


def workspace_document(workspace: Workspace) -> dict[str, Any]:
    tabs = {
        tab: {
            "run": timeline_record(experiment.timeline),
            "kept": [_kept_record(each, experiment) for each in experiment.kept],
            "marks": workspace.views.get(tab, {}),
            "new_rows": experiment.new_rows and _rows_record(experiment.new_rows),
        }
        for tab, experiment in workspace.experiments.items()
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        "app_version": version("ml-playground"),
        "current": workspace.current,
        "tabs": tabs,
    }


def save_workspace(workspace: Workspace, path: str | Path, progress: Progress = tell) -> None:
    write_archive(Path(path), workspace_document(workspace), progress)


def open_workspace(path: str | Path, progress: Progress = tell) -> Workspace:
    path = Path(path)
    is_zip = starts_as_zip(path)
    foreign = Problem("{name} is not an ML Playground workspace.", name=path.name)
    damaged = Problem("{name} is damaged, and cannot be opened.", name=path.name)
    try:
        if not is_zip or not zipfile.Path(path, DOCUMENT).exists():
            raise foreign
        document = read_archive(path, lambda share: progress(share / 2))
        if document.get("format") != FORMAT:
            raise foreign
        if document["version"] > VERSION:
            raise Problem(
                "{name} was saved by a newer ML Playground, in format {version}. Update the app to "
                "open it.",
                name=path.name,
                version=document["version"],
            )
    except Problem:
        raise
    except Exception as error:  # zip, deflate, JSON and NumPy each have errors of their own
        raise damaged from error
    try:
        return workspace_from(migrated(document), progress)
    except Unknown as unknown:
        raise Problem(
            "{name} is from a newer version of ML Playground: this one does not know “{key}”. "
            "Update the app to open it.",
            name=path.name,
            key=str(unknown)[:60],
        ) from None
    except Exception as error:  # whatever a stepper makes of values that it never wrote
        raise damaged from error


def workspace_from(document: dict[str, Any], progress: Progress) -> Workspace:
    require_known(document, ("format", "version", "app_version", "current", "tabs"))
    require_known(document["tabs"], TABS)
    workspace = Workspace({}, document["current"])
    for tab in TABS:
        if (saved := document["tabs"].get(tab)) is None:
            continue
        progress(0.5 + len(workspace.experiments) / len(document["tabs"]) / 2)
        require_known(saved, ("run", "kept", "marks", "new_rows"))
        workspace.experiments[tab] = run = _experiment_from(tab, saved)
        view = workspace.views[tab] = dict(saved["marks"])
        if "row" in view:
            view["row"] = range(len(run.state.data))[view["row"]]
    require(len(workspace.experiments) == len(document["tabs"]))
    require(workspace.current in workspace.experiments)
    return workspace


def _kept_record(kept: Kept, experiment: Experiment) -> dict[str, Any]:
    is_dashed = kept.timeline is experiment.pinned
    return {"name": kept.name, "run": timeline_record(kept.timeline), "dashed": is_dashed}


def _rows_record(file: RowsFile) -> dict[str, Any]:
    return {"name": file.table.name, "content": np.frombuffer(file.content, np.uint8)}


def _experiment_from(tab: str, saved: dict[str, Any]) -> Experiment:
    stepper = stepper_for(tab)
    experiment = Experiment.resumed(tab, timeline_from(saved["run"], stepper), None)
    require(len(saved["kept"]) <= MOST_KEPT)
    for record in saved["kept"]:
        require_known(record, ("name", "run", "dashed"))
        timeline = timeline_from(record["run"], stepper)
        experiment.kept += (Kept(checked_name(record["name"], experiment.kept), timeline),)
        experiment.pinned = timeline if record["dashed"] else experiment.pinned
    if rows := saved.get("new_rows"):
        require_known(rows, ("name", "content"))
        experiment.new_rows = RowsFile.parsed(rows["content"].tobytes(), str(rows["name"]))
    return experiment
