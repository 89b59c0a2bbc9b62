"""`make translations`: gathers the app's strings into the .ts file, and compiles the .qm."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "assets" / "translations" / "zh_CN.ts"


def _tool(name, *arguments):
    program = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([program, "-silent", *arguments], cwd=ROOT, check=True)


def gather(catalogue):
    aliases = "tr+=phrase,tr+=Message,tr+=Problem"
    options = [
        "-extensions",
        "py",
        "-tr-function-alias",
        aliases,
        "-locations",
        "none",
        "-no-obsolete",
    ]
    _tool("lupdate", *options, "engine", "playground", "-ts", catalogue)


def compile_to(compiled):
    _tool("lrelease", SOURCE, "-qm", compiled)


if __name__ == "__main__":
    gather(SOURCE)
    compile_to(SOURCE.with_suffix(".qm"))
