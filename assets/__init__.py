"""Files that ship with the app: datasets, fonts, lessons and translations."""

from pathlib import Path

ASSETS = Path(__file__).parent
