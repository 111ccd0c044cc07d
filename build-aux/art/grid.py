"""The two grids, and what makes tiles on them meet without a seam."""

from collections.abc import Sequence

import numpy as np

from .canvas import Canvas, Mask
from .noise import Field, clouds, ease

SQUARE = 16
HEX_WIDTH, HEX_HEIGHT, HEX_SIDE = 32, 28, 16

# From a cell's centre to its neighbours' centres, clockwise from north.
SQUARE_STEPS = ((0, -16), (16, 0), (0, 16), (-16, 0))
HEX_STEPS = ((0, -28), (24, -14), (24, 14), (0, 28), (-24, 14), (-24, -14))


def hexagon(canvas: Canvas) -> Mask:
    """The cell in the middle of a canvas. Neighbours leave no gap and do not overlap."""
    x, y = abs(canvas.x - canvas.width / 2), abs(canvas.y - canvas.height / 2)
    return (y < HEX_HEIGHT / 2) & (x < HEX_WIDTH / 2 - y * HEX_SIDE / HEX_HEIGHT)


def blend_corners(canvas: Canvas, values: Sequence[float]) -> Field:
    """Spreads NW, NE, SW and SE over a square. An edge depends only on the corners at its ends."""
    across, down = np.clip(canvas.x / SQUARE, 0, 1), np.clip(canvas.y / SQUARE, 0, 1)
    top = values[0] + (values[1] - values[0]) * across
    bottom = values[2] + (values[3] - values[2]) * across
    return top + (bottom - top) * down


def seamless(canvas: Canvas, size: float, seed: int, variant: int, edge: float) -> Field:
    """Noise that is the same along the edges of every square, and differs inside each variant.

    `edge` is its strength there: the stronger, the more a large area shows a repeating pattern.
    """
    inset = SQUARE / 2 - np.maximum(abs(canvas.x - SQUARE / 2), abs(canvas.y - SQUARE / 2))
    own = ease(inset / 4)
    shared = clouds(canvas.x, canvas.y, size, seed, SQUARE) * edge
    return shared * (1 - own) + clouds(canvas.x, canvas.y, size, seed + 7 * variant + 1) * own
