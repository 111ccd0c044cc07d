"""A small picture, and ways to paint masks on it as pixel art lit from the top left."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .noise import Field

Mask = NDArray[np.bool_]
Ramp = Sequence[str]  # Colours as RRGGBB or RRGGBBAA, darkest first.

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 15 - 0.5
STEEL: Ramp = ("232838", "3d465e", "626f8c", "8f9cb5", "c0cadb", "edf2f8")
AMBER: Ramp = ("6b3a1e", "a8601f", "e09a2b", "ffd166", "fff1b8")
GLASS: Ramp = ("14284d", "1c4a85", "2c7bbd", "58b7e6", "b5efff")


def rgba(colour: str) -> list[int]:
    return list(bytes.fromhex(colour.ljust(8, "f")))


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Moves a mask right and down. What comes in from outside repeats the border."""
    height, width = mask.shape
    rows = np.clip(np.arange(height) - dy, 0, height - 1)
    columns = np.clip(np.arange(width) - dx, 0, width - 1)
    return mask[np.ix_(rows, columns)]


def grow(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def shrink(mask: Mask) -> Mask:
    return ~grow(~mask)


class Canvas:
    """`x` and `y` hold the centre of every pixel; a margin lies outside 0..width, 0..height."""

    def __init__(self, width: int, height: int | None = None, margin: int = 0) -> None:
        self.width, self.height, self.margin = width, height or width, margin
        self.y, self.x = np.mgrid[-margin : self.height + margin, -margin : width + margin] + 0.5
        self.pixels = np.zeros((*self.x.shape, 4), np.uint8)
        self.all: Mask = np.ones(self.x.shape, bool)

    def crop(self, x: int, y: int, width: int, height: int) -> Canvas:
        part = Canvas(width, height)
        left, top = x + self.margin, y + self.margin
        part.pixels[:] = self.pixels[top : top + height, left : left + width]
        return part

    def trimmed(self) -> Canvas:
        return self.crop(0, 0, self.width, self.height)

    def centred(self, width: int, height: int) -> Canvas:
        larger = Canvas(width, height)
        larger.paste(self, (width - self.width) // 2, (height - self.height) // 2)
        return larger

    def rect(self, x: float, y: float, width: float, height: float) -> Mask:
        return (self.x > x) & (self.x < x + width) & (self.y > y) & (self.y < y + height)

    def distance(self, x: float, y: float) -> Field:
        return np.hypot(self.x - x, self.y - y)

    def disc(self, x: float, y: float, radius: float) -> Mask:
        return self.distance(x, y) <= radius

    def distance_to_line(self, start: tuple[float, float], end: tuple[float, float]) -> Field:
        dx, dy = end[0] - start[0], end[1] - start[1]
        x, y = self.x - start[0], self.y - start[1]
        along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1)
        return np.hypot(x - along * dx, y - along * dy)

    def ball(self, x: float, y: float, radius: float) -> Field:
        """How brightly each pixel of a sphere is lit, from 0 to 1."""
        nx, ny = (self.x - x) / radius, (self.y - y) / radius
        nz = np.sqrt(np.clip(1 - nx * nx - ny * ny, 0, 1))
        return np.clip(0.2 + 0.8 * (-0.55 * nx - 0.55 * ny + 0.63 * nz), 0, 1)

    def _blend(self, mask: Mask, colours: NDArray[np.int64]) -> None:
        under = self.pixels[mask].astype(np.float64)
        alpha = colours[..., 3:] / 255
        kept = under[:, 3:] / 255 * (1 - alpha)
        mixed = (colours[..., :3] * alpha + under[:, :3] * kept) / np.maximum(alpha + kept, 1e-9)
        self.pixels[mask] = np.rint(np.hstack([mixed, (alpha + kept) * 255]))

    def fill(self, mask: Mask, colour: str) -> None:
        self._blend(mask, np.array(rgba(colour)))

    def dot(self, x: int, y: int, colour: str) -> None:
        self.fill(self.rect(x, y, 1, 1), colour)

    def shade(self, mask: Mask, ramp: Ramp, light: Field, dither: float = 0.0) -> None:
        """Paints with the colour of the ramp that is nearest to `light`, which runs from 0 to 1."""
        pattern = BAYER[np.floor(self.y).astype(int) % 4, np.floor(self.x).astype(int) % 4]
        steps = np.clip(np.rint(light * (len(ramp) - 1) + pattern * dither), 0, len(ramp) - 1)
        self._blend(mask, np.array([rgba(colour) for colour in ramp])[steps.astype(int)[mask]])

    def plate(self, mask: Mask, ramp: Ramp, step: int) -> None:
        """Paints a raised flat surface in ramp[step], with a lit and a shaded edge."""
        self.fill(mask, ramp[step])
        self.fill(mask & ~(shift(mask, 1, 0) & shift(mask, 0, 1)), ramp[step + 1])
        self.fill(mask & ~(shift(mask, -1, 0) & shift(mask, 0, -1)), ramp[step - 1])

    def outline(self, mask: Mask, colour: str) -> None:
        self.fill(grow(mask) & ~mask, colour)

    def shadow(self, mask: Mask, length: int = 1) -> None:
        self.fill(mask | shift(mask, length, length), "10142850")

    def paste(self, other: Canvas, x: int, y: int) -> None:
        self._blend(
            self.rect(x, y, other.width, other.height),
            other.trimmed().pixels.reshape(-1, 4).astype(np.int64),
        )
