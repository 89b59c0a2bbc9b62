"""`make pictures`: draws the manual's pictures with the app."""

import os
import tempfile
from pathlib import Path

from PIL import Image

from engine.api import Experiment
from playground.app import application
from playground.export.animation import export_gif, frames
from playground.export.pictures import picture
from playground.window import Window
from tests.user import User

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SCENES = [
    ("activations", None, 0, ()),
    ("classifier", "moons", 600, ("Metrics",)),
    ("regression", "line", 30, ("Landscape", "Race")),
    ("kmeans", "nine", 11, ()),
    ("pca", "iris", 400, ()),
    ("backprop", None, 14, ()),
    ("text", None, 300, ()),
]


def staged(tab, data, steps, panels):
    experiment = Experiment(tab, data)
    experiment.advance(steps)
    window = Window(experiment)
    window.tutor.dismiss.click()
    window.resize(1280, 720)
    window.show()
    user = User(window)
    for title in panels:
        user.open_panel(title)
    user.wait()
    user.frames(90)
    return window


def main():
    application("en", "light")
    FOLDER.mkdir(exist_ok=True)
    window = staged("classifier", "spiral", 1600, ())
    export_gif([image for _, image in frames(window.tab, window, 1)][::2], FOLDER / "spiral.gif")
    shots = [Image.fromqimage(picture(staged(*scene))) for scene in SCENES]
    sheet = Image.new("RGB", (2 * 1296, 4 * 736), "white")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place % 2 * 1296, place // 2 * 736))
    window = staged("regression", None, 0, ())
    window.toggle_theme()
    window.set_language("zh_CN")
    window.tutor.offer_button.click()
    User(window).wait()
    sheet.paste(Image.fromqimage(picture(window)), (1296, 3 * 736))
    sheet.save(FOLDER / "tabs.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:  # keeps the user's own preferences out of it
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = home
        main()
