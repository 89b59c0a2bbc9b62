"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from engine.lessons.files import checked_lesson

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [block for page in PAGES for block in pattern.findall(page.read_text(encoding="utf-8"))]


COMMANDS = [
    line
    for block in blocks("sh")
    for line in block.splitlines()
    if line.startswith(("ml-playground run", "ml-playground settings", "ml-playground lessons"))
]


@pytest.fixture
def run_python(tmp_path):
    """In a scratch folder, from which the examples can reach the bundled files."""
    (tmp_path / "assets").symlink_to(ROOT / "assets")
    return lambda *words: subprocess.run(
        [sys.executable, *words], cwd=tmp_path, capture_output=True, text=True
    )


@pytest.mark.parametrize("line", COMMANDS)
def test_command(line, run_python):
    done = run_python("-m", "playground", *shlex.split(line, comments=True)[1:])
    assert (done.returncode, done.stderr) == (0, "") and done.stdout


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.splitlines()[-1][:40])
def test_python_example(code, run_python):
    done = run_python("-c", code)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("text", blocks("toml"), ids=lambda text: text.splitlines()[0])
def test_lesson_example(text, tmp_path):
    (path := tmp_path / "example.toml").write_text(text, encoding="utf-8")
    assert checked_lesson(path).steps


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
