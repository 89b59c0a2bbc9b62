"""`make app`: PyInstaller's recipe for a folder that runs with no Python installed."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from bundle import contents
from playground.licences import NAME, libraries

found = Analysis(
    [str(ROOT / "bundle" / "start.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.LOADED_BY_NAME,
    excludes=contents.UNUSED_MODULES,
    datas=[
        (str(ROOT / "assets"), "assets"),
        (str(ROOT / "docs"), "assets/manual"),
        *collect_data_files("qtawesome", includes=["fonts/materialdesignicons6*"]),
        *(each for name in ("ziamath", "ziafont", "latex2mathml") for each in collect_data_files(name)),
        *(each for name in libraries() for each in copy_metadata(name)),
    ],
)
binaries = contents.needed(found.binaries)
datas = [each for each in found.datas if contents.is_wanted(each, binaries)]
datas += contents.further_licences(binaries)
icon = contents.draw_icon(Path(workpath) / f"{NAME}.png")

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    icon=None if sys.platform == "linux" else str(icon),
    hide_console="hide-early" if sys.platform == "win32" else None,  # but not a terminal's own
    upx=False,
)
folder = COLLECT(program, binaries, datas, name=NAME, upx=False)
if sys.platform == "linux":
    contents.add_desktop_files(Path(DISTPATH) / NAME, icon)
if sys.platform == "darwin":
    BUNDLE(folder, name="ML Playground.app", icon=str(icon), info_plist={"LSBackgroundOnly": False})
