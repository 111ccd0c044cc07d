"""Grass, sand, water and rock, and the shores and cliffs where they meet."""

from collections.abc import Sequence
from enum import IntEnum
from random import Random

import numpy as np

from .canvas import Canvas, Mask, Ramp, grow, shift
from .grid import SQUARE, blend_corners, seamless
from .noise import Field, clouds, smooth, white


class Ground(IntEnum):
    """The colours of the Wang set."""

    GRASS = 1
    SAND = 2
    WATER = 3
    ROCK = 4


GRASS: Ramp = ("2f5f45", "437d4b", "4f8c50", "589755", "6dab5c", "9bc76a")
SAND: Ramp = ("9c7d54", "bfa06a", "d2b67c", "dcc389", "ead7a1")
WATER: Ramp = ("24558f", "2a66a0", "327db0", "429cbf", "68bfc9", "d8f3ec")
ROCK: Ramp = ("352f40", "504654", "6b5e66", "857777", "8d807c", "b5a898")
FLOWERS = ("f6e27a", "f2f0e6", "e793c8")


def specks(canvas: Canvas, seed: int, share: float) -> Mask:
    """Scattered pixels, clear of the edges so that what is drawn around them is never cut."""
    inside = canvas.rect(1, 2, canvas.width - 3, canvas.height - 3)
    return inside & (white(canvas.x, canvas.y, seed) < share)


def draw_grass(canvas: Canvas, mask: Mask, patches: Field, seed: int) -> None:
    canvas.fill(mask, GRASS[2])
    canvas.fill(mask & (patches + (white(canvas.x, canvas.y, seed) - 0.5) * 0.7 > 0.25), GRASS[3])
    tufts = specks(canvas, seed + 1, 0.014)
    canvas.fill(mask & (tufts | shift(tufts, 2, 0)), GRASS[1])
    canvas.fill(mask & (shift(tufts, 0, -1) | shift(tufts, 2, -1)), GRASS[4])


def draw_flowers(canvas: Canvas, seed: int) -> None:
    rng = Random(seed)
    for left in (2, 9):
        x, y = left + rng.randint(0, 4), rng.randint(2, 12)
        canvas.dot(x, y + 2, GRASS[0])
        canvas.outline(canvas.rect(x, y, 1, 1), FLOWERS[seed % len(FLOWERS)])
        canvas.dot(x, y, "e09a2b")


def draw_sand(canvas: Canvas, mask: Mask, patches: Field, seed: int) -> None:
    canvas.fill(mask, SAND[3])
    canvas.fill(mask & (patches + (white(canvas.x, canvas.y, seed) - 0.5) * 0.5 > 0.3), SAND[2])
    grains = specks(canvas, seed + 2, 0.012)
    canvas.fill(mask & grains, SAND[1])
    canvas.fill(mask & shift(grains, 0, -1), SAND[4])


def draw_rock(canvas: Canvas, mask: Mask, patches: Field, seed: int) -> None:
    canvas.fill(mask, ROCK[3])
    canvas.fill(mask & (patches + (white(canvas.x, canvas.y, seed) - 0.5) * 0.4 > 0.2), ROCK[4])
    chips = specks(canvas, seed + 3, 0.014)
    chips |= shift(chips, 1, 0)
    canvas.fill(mask & chips, ROCK[2])
    canvas.fill(mask & shift(chips, 0, -1) & ~chips, ROCK[5])


def draw_ripples(canvas: Canvas, mask: Mask, seed: int, phase: int) -> None:
    rng = Random(seed)
    for ripple in range(canvas.width // 8):
        x, y = rng.randint(2, canvas.width - 7), rng.randint(2, canvas.height - 3)
        age = (phase + ripple * 2) % 4
        crest = canvas.rect(x + (0, 0, 2, 3)[age], y, (2, 4, 3, 1)[age], 1)
        canvas.fill(mask & crest, WATER[(2, 3, 2, 1)[age]])


def draw_cliffs(canvas: Canvas, rock: Mask) -> None:
    """Raises the rock to a plateau whose south face shows."""
    canvas.fill((shift(rock, 1, 2) | shift(rock, 1, 0)) & ~rock, "10142848")
    top = rock & shift(rock, 0, -4)
    strata = smooth(canvas.x, canvas.y * 0.25, 1, 5, SQUARE)
    face = 0.24 + strata * 0.14 + shift(top, 0, 2) * 0.1
    canvas.shade(rock & ~top, ROCK, face)
    canvas.fill(top & grow(~top), ROCK[5])
    canvas.fill(top & ~shift(top, -1, 0), ROCK[2])
    canvas.fill(rock & ~shift(rock, 0, -1), ROCK[0])
    canvas.fill(~rock & (shift(rock, 0, -1) | shift(rock, -1, 0)), ROCK[1] + "b0")


def square(kinds: Sequence[int], variant: int) -> Canvas:
    """The tile whose NW, NE, SW and SE corners are of the given kinds."""
    canvas = Canvas(SQUARE, margin=5)

    def share(*wanted: Ground) -> Field:
        weight = blend_corners(canvas, [kind in wanted for kind in kinds])
        wobble = seamless(canvas, 8, 40 + wanted[0], variant, 0.4)
        return weight + wobble * 0.85 * weight * (1 - weight)

    patches = clouds(canvas.x + 3, canvas.y + 5, 7, variant)
    wet = share(Ground.WATER)
    fringe = (white(canvas.x % SQUARE, canvas.y % SQUARE, 9) - 0.5) * 0.14
    sand = share(Ground.SAND) + wet * 1.7 + fringe > 0.5 - share(Ground.ROCK) * 0.45
    draw_grass(canvas, canvas.all, patches, variant)
    draw_sand(canvas, sand, patches, variant)
    canvas.fill(sand & shift(~sand, 0, 1), SAND[1])
    canvas.fill(~sand & shift(sand, 0, -1), GRASS[1])

    water = wet > 0.5
    canvas.outline(water, SAND[1])
    canvas.shade(water, WATER[:5], np.clip((1 - wet) * 2.1, 0, 1), 0.6)
    canvas.fill(water & grow(~water), WATER[5])

    rock = share(Ground.ROCK) > 0.5
    draw_rock(canvas, rock, patches, variant)
    draw_cliffs(canvas, rock)
    return canvas.trimmed()
