"""A picture as data: a row for each pixel, with its red, green and blue from 0 to 255."""

import warnings
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.words import Problem

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")
MOST_PIXELS = 250_000  # a larger picture is scaled down
MOST_FILE_PIXELS = 64_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")


def is_picture(data: Dataset) -> bool:
    """Such data has the `image_shape` (height, width, 3), which all its rows fill together."""
    shape = data.image_shape
    return len(shape) == 3 and data.x.shape == (shape[0] * shape[1], 3)


def pixel_rows(colours: Floats, name: str = "") -> Dataset:
    """From (height, width, 3)."""
    rows = np.asarray(colours, dtype=float).reshape(-1, 3)
    return Dataset(rows, ("R", "G", "B"), name=name, image_shape=colours.shape)


def read_picture(path: Path) -> Dataset:
    """Upright, on white where it is transparent. If it was scaled down, its name says so."""
    from PIL import Image, UnidentifiedImageError  # slow to import

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            width, height = image.size
            if width * height > MOST_FILE_PIXELS:
                raise Image.DecompressionBombError
            data = pixel_rows(_colours(image), path.name)
    except Image.DecompressionBombError:
        raise Problem(
            "“{name}” has more than {most:,} pixels. Save a smaller copy, and open that.",
            name=path.name,
            most=MOST_FILE_PIXELS,
        ) from None
    except UnidentifiedImageError:
        raise Problem(
            "“{name}” is not a PNG, JPEG, GIF, BMP, WebP or TIFF picture.", name=path.name
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise Problem(
            "The picture “{name}” cannot be read: {reason}.", name=path.name, reason=reason
        ) from None
    if len(data) == width * height:
        return data
    return replace(data, name=f"{path.name} (÷{(width * height / len(data)) ** 0.5:.2g})")


def _colours(image: Any) -> Floats:
    from PIL import Image, ImageOps

    share = min(1, (MOST_PIXELS / (image.width * image.height)) ** 0.5)
    size = [min(max(1, int(side * share)), MOST_PIXELS) for side in image.size]
    image.draft("RGB", tuple(size))  # a JPEG then decodes at a fraction of the cost
    if image.mode.startswith("I;16"):  # Pillow would clip these values instead of scaling them
        image = image.point(lambda value: value / 257)
    upright = ImageOps.exif_transpose(image.convert("RGBA").resize(size, Image.Resampling.BOX))
    white = Image.new("RGBA", upright.size, "white")
    return np.asarray(Image.alpha_composite(white, upright))[..., :3]


@cache
def sunset() -> Dataset:
    """A landscape painted by formulas, whose smooth sky shows what few colours cost."""
    y, x = np.ogrid[0:1:200j, 0:1.5:300j]
    shore = 0.68
    height = np.where(y < shore, y, shore - 1.7 * (y - shore))  # the lake mirrors the land
    x = x + np.where(y > shore, 0.05 * (y - shore) * np.sin(150 * y + 4 * np.sin(7 * x)), 0)
    sky = [(24, 44, 112), (98, 78, 164), (226, 104, 128), (255, 170, 84), (255, 214, 120)]
    stops = [0, 0.17, 0.35, 0.5, 0.62]
    colours = np.dstack([np.interp(height, stops, each) + 0 * x for each in np.transpose(sky)])

    def cover(colour: tuple[int, int, int], share: Floats) -> None:
        colours[:] += (colour - colours) * np.clip(share, 0, 1)[..., None]

    from_sun = np.hypot(x - 1.0, height - 0.36)
    cover((255, 196, 110), 0.9 * np.exp(-((from_sun / 0.24) ** 2)))
    cover((255, 248, 214), (0.075 - from_sun) * 150)
    hills = [(0.47, 5.0, (134, 78, 140)), (0.55, 7.3, (58, 72, 122)), (0.63, 3.9, (14, 84, 76))]
    for level, pace, colour in hills:
        ridge = level + 0.045 * np.sin(pace * x + 9 * level) + 0.014 * np.sin(3.7 * pace * x)
        cover(colour, (height - ridge) * 170)
        cover((12, 24, 44), (height - ridge) * 2.6)
    cover((18, 110, 150), np.where(y > shore, 0.22 + 0.7 * (y - shore), 0) + 0 * x)
    return pixel_rows(np.rint(colours))
