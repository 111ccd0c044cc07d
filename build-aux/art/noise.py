"""Noise that depends only on its arguments, so that every run draws the same art."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]


def white(x: Field, y: Field, seed: int) -> Field:
    """An unrelated value in [0, 1) for each whole-numbered square."""
    h = np.floor(x).astype(np.int64) * 374761393 + np.floor(y).astype(np.int64) * 668265263
    h = (h + seed * 1442695041) & 0xFFFFFFFF
    h = ((h ^ (h >> 13)) * 1274126177) & 0xFFFFFFFF
    h = ((h ^ (h >> 16)) * 1103515245) & 0xFFFFFFFF
    return (h >> 8) / float(1 << 24)


def ease(t: Field) -> Field:
    """Clamps to [0, 1], and flattens out towards both ends."""
    t = np.clip(t, 0.0, 1.0)
    return t * t * (3 - 2 * t)


def smooth(x: Field, y: Field, size: float, seed: int, period: int = 1 << 20) -> Field:
    """Values in [-1, 1] with features `size` pixels across, repeating every `period` pixels."""
    cells = round(period / size)
    left, top = np.floor(x / size), np.floor(y / size)
    across, down = ease(x / size - left), ease(y / size - top)

    def row(index: Field) -> Field:
        first = white(left % cells, index % cells, seed)
        second = white((left + 1) % cells, index % cells, seed)
        return first + (second - first) * across

    return (row(top) * (1 - down) + row(top + 1) * down) * 2 - 1


def clouds(x: Field, y: Field, size: float, seed: int, period: int = 1 << 20) -> Field:
    """Like smooth(), with finer detail on top."""
    return (
        smooth(x, y, size, seed, period)
        + smooth(x, y, size / 2, seed + 101, period) * 0.5
        + smooth(x, y, size / 4, seed + 202, period) * 0.25
    ) / 1.4
