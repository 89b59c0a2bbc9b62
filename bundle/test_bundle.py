"""`make test-app`: the built folder works far from the checkout, with no Python on the path."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from engine.models.hierarchical.worker import ARGUMENTS
from engine.registry import MODELS, TABS
from tests.workbooks import workbook

ROOT = Path(__file__).parents[1]
both_languages = pytest.mark.parametrize("language", ["en", "zh_CN"])
on_x11 = pytest.mark.skipif(not shutil.which("xdotool"), reason="keys are sent by xdotool")


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    moved = tmp_path_factory.mktemp("far away") / "ml-playground"
    return shutil.copytree(ROOT / "dist" / "ml-playground", moved, symlinks=True)


@pytest.fixture
def start(folder, tmp_path):
    kept = "DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP"
    bare = {key: os.environ[key] for key in kept if key in os.environ}
    bare |= {"PATH": "", "HOME": str(tmp_path), "USERPROFILE": str(tmp_path), "LANG": "C.UTF-8"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    started = []

    def start(*words):
        command = [folder / "ml-playground", *map(str, words)]
        started.append(subprocess.Popen(command, env=bare, cwd=tmp_path, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def run(start):
    def run(*words):
        out, err = (process := start(*words)).communicate()
        assert process.returncode == 0 and "Traceback" not in err, err
        return out

    return run


@both_languages
@pytest.mark.parametrize("tab", TABS)
def test_every_tab_is_drawn(run, tmp_path, tab, language):
    assert "steps" in json.loads(
        run("run", tab, "--steps=3", "--image=a.png", "--language", language)
    )
    assert len(Image.open(tmp_path / "a.png").getcolors(10**6)) > 100


@pytest.mark.parametrize("model", MODELS)
def test_every_model_is_drawn(run, model):
    assert run("run", MODELS[model][0], f"--set=model={model}", "--steps=3", "--image=a.png")


@both_languages
@pytest.mark.parametrize(("suffix", "mark"), [("svg", b"<svg"), ("pdf", b"%PDF"), ("gif", b"GIF8")])
def test_every_kind_of_picture(run, tmp_path, suffix, mark, language):
    run("run", "kmeans", "--steps=2", f"--image=a.{suffix}", "--language", language)
    assert mark in (tmp_path / f"a.{suffix}").read_bytes()[:300]


@both_languages
def test_tables_are_imported(run, tmp_path, language):
    rows = [["身高", "体重", "类别"], *([150 + i, 50 + i % 7, "男女"[i % 2]] for i in range(40))]
    (tmp_path / "a.csv").write_text("\n".join(";".join(map(str, row)) for row in rows), "gbk")
    (tmp_path / "a.xlsx").write_bytes(workbook(Sheet=rows))
    for name in ("a.csv", "a.xlsx"):
        report = json.loads(
            run("run", "classifier", "--data", name, "--steps=1", "--language", language)
        )
        assert (report["rows_used"], report["classes"]) == (40, ["女", "男"])


@both_languages
def test_models_are_compared_and_used_on_new_rows(run, tmp_path, language):
    table, common = ROOT / "assets/datasets/penguins.csv", ("classifier", "--language", language)
    run("compare", *common, "--data", table, "--folds=2", "--csv=compared.csv")
    run("run", *common, "--data", table, "--predict", table, "--csv=predicted.csv")
    run("study", *common, "--data=moons", "--set=model=knn", "--study=sweep", "--csv=study.csv")
    texts = {path.stem: path.read_text(encoding="utf-8-sig") for path in tmp_path.glob("*.csv")}
    assert "baseline" in texts["compared"] and "probability" in texts["predicted"]
    assert len(texts["study"].splitlines()) > 3


def test_it_serves_as_the_process_that_merges_many_points(folder):
    np.save(points := io.BytesIO(), [[0.0], [1], [3], [7], [15]])
    command = [folder / "ml-playground", *ARGUMENTS, "single"]
    merges = subprocess.run(command, input=points.getvalue(), capture_output=True).stdout
    assert np.frombuffer(merges).reshape(-1, 4)[:, 2].tolist() == [1, 2, 4, 8]


def test_every_lesson_can_be_solved(run):
    assert run("lessons", "--check").count("(ok") == len([*(ROOT / "assets/lessons").iterdir()])


def soon(find):
    for _ in range(600):
        if found := find():
            return found
        time.sleep(0.1)
    raise AssertionError("it never came")


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.split()


def focus_on(title):
    window = soon(lambda: xdotool("search", "--onlyvisible", "--name", title))[-1]
    xdotool("windowfocus", "--sync", window, "sleep", "1")


@on_x11
@both_languages
def test_in_a_lesson_the_window_steps_saves_and_exports(start, run, tmp_path, language):
    process = start(ROOT / "assets/lessons/13-group-dro.toml", "--language", language)
    for name, keys in {
        "a.mlplay": "Right ctrl+s",
        "a.py": "alt+f Up Up Up Return",
        "a.csv": "alt+f Up Up Up Up Right Return",
    }.items():
        focus_on("ML Playground")
        xdotool("key", "--delay", "200", *keys.split())
        focus_on("^(Save|Export|保存|另存为|导出)")
        xdotool("key", "ctrl+a")
        xdotool("type", name)
        xdotool("key", "Return")
        soon((tmp_path / name).exists)
    assert json.loads(run("run", "a.mlplay"))["steps"] >= 1
    assert "Experiment(" in (tmp_path / "a.py").read_text() and process.poll() is None
    assert "residual" in (tmp_path / "a.csv").read_text(encoding="utf-8-sig")


def test_it_holds_its_licences_and_no_library_under_the_gpl_alone(folder):
    names = " ".join(path.name for path in folder.rglob("*"))
    assert not re.search(r"VirtualKeyboard|Charts|Graphs|Compositor|Quick|Qml|readline|gdbm", names)
    licences = folder / "_internal" / "assets" / "licences"
    assert "LESSER GENERAL PUBLIC" in (licences / "Qt.txt").read_text(encoding="utf-8")
    assert {"Python", "Inter", "STIX Two Math"} <= {path.stem for path in licences.iterdir()}
    assert [*(folder / "_internal").glob("numpy-*.dist-info/licenses/LICENSE*")]


@pytest.mark.skipif(sys.platform != "linux", reason="a desktop entry is for Linux")
def test_the_desktop_entry_opens_workspaces_wherever_the_folder_is(folder, tmp_path):
    subprocess.run(
        [folder / "add-to-menu"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True
    )
    entry = (tmp_path / "applications" / "ml-playground.desktop").read_text(encoding="utf-8")
    assert f'Exec="{folder}/ml-playground" %f' in entry and "x-ml-playground" in entry
    assert "*.mlplay" in (tmp_path / "mime" / "packages" / "ml-playground.xml").read_text()
