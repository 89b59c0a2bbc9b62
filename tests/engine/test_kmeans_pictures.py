import numpy as np
import pytest
from PIL import Image

from engine.data import pictures
from engine.data.pictures import MOST_PIXELS, is_picture, read_picture
from engine.words import Problem
from engine.workspace.experiment import Experiment


def saved(image, path, **options):
    image.save(path, **options)
    return path


def test_a_flag_is_reduced_to_its_own_colours(tmp_path):
    colours = np.array([[200, 0, 0], [255, 255, 255], [0, 0, 90]], dtype=np.uint8)
    flag = Image.fromarray(np.tile(colours.repeat(60, axis=0), (120, 1, 1)))
    data = read_picture(saved(flag, tmp_path / "flag.png"))
    assert is_picture(data) and (data.name, data.image_shape) == ("flag.png", (120, 180, 3))
    run = Experiment("kmeans", data)
    run.advance()
    assert sorted(run.report()["centroids"]) == sorted(colours.tolist())
    assert (run.report()["objective"], run.settings.standardize) == (0, False)


@pytest.mark.parametrize(
    ("mode", "value", "suffix", "colour"),
    [
        ("L", 77, "bmp", [77] * 3),
        ("I;16", 257 * 77, "png", [77] * 3),
        ("RGBA", (9, 9, 9, 0), "png", [255] * 3),
        ("CMYK", (255, 0, 0, 0), "tif", [0, 255, 255]),
        ("RGB", (10, 20, 30), "gif", [10, 20, 30]),
    ],
)
def test_every_kind_of_pixel_becomes_red_green_and_blue(tmp_path, mode, value, suffix, colour):
    data = read_picture(saved(Image.new(mode, (3, 2), value), tmp_path / f"one.{suffix}"))
    assert data.x.tolist() == [colour] * 6


def test_a_large_photo_is_turned_upright_and_scaled_down(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was on its side
    data = read_picture(saved(Image.new("RGB", (2000, 500)), tmp_path / "photo.jpg", exif=exif))
    assert (data.image_shape, data.name) == ((1000, 250, 3), "photo.jpg (÷2)")
    assert len(data) <= MOST_PIXELS


def test_what_cannot_be_read_is_refused_by_name(tmp_path, monkeypatch):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (60, 60), dtype=np.uint8))
    whole = saved(noise, tmp_path / "whole.png")
    (tmp_path / "cut.png").write_bytes(whole.read_bytes()[:900])
    (tmp_path / "notes.png").write_text("not a picture")
    for name, words in {"cut": "truncated", "notes": "not a PNG", "gone": "No such file"}.items():
        with pytest.raises(Problem, match=f"{name}.png.*{words}"):
            read_picture(tmp_path / f"{name}.png")
    monkeypatch.setattr(pictures, "MOST_FILE_PIXELS", 1_000)
    with pytest.raises(Problem, match="more than 1,000 pixels"):
        read_picture(whole)
