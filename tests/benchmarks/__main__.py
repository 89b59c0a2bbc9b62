"""python -m tests.benchmarks [AREA …] prints a Markdown table for each bench_AREA.py."""

import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from threadpoolctl import threadpool_limits


def report(area):
    print(f"\n### {area}\n\n| What | Measured | Target | Note |\n|---|---|---|---|", flush=True)
    module = import_module(f"tests.benchmarks.bench_{area}")
    threadpool_limits(1)
    for row in module.run():
        target = f"≥ {row.at_least:g}" if row.at_least is not None else ""
        target += f"≤ {row.at_most:g}" if row.at_most is not None else ""
        target += " **missed**" if row.missed else ""
        value = f"{row.value:,.0f}" if row.value >= 100 else f"{row.value:.3g}"
        print(f"| {row.name} | {value} {row.unit} | {target} | {row.note} |", flush=True)


os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
found = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))
areas = sys.argv[1:] or found
if len(areas) == 1:
    with tempfile.TemporaryDirectory() as home:  # keeps the user's own preferences out of it
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = home
        report(areas[0])
else:  # a process each, so that no area inherits another's memory
    runs = [subprocess.run([sys.executable, "-m", "tests.benchmarks", area]) for area in areas]
    sys.exit(max(run.returncode for run in runs))
