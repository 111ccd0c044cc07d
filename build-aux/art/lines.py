"""Roads and walls, which run from the middle of a cell to any of its neighbours."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from .canvas import AMBER, STEEL, Canvas, shift, shrink
from .noise import Field, white
from .props import EDGE, draw_block

Steps = Sequence[tuple[int, int]]

TARMAC = "4a4d5e"


def distance_to_route(canvas: Canvas, steps: Steps, curved: bool) -> Field:
    x, y = canvas.width / 2, canvas.height / 2
    if curved and len(steps) == 2:
        (ax, ay), (bx, by) = steps
        bend = [
            (x + (ax * (1 - t) ** 2 + bx * t**2) / 2, y + (ay * (1 - t) ** 2 + by * t**2) / 2)
            for t in np.linspace(0, 1, 9)
        ]
        points = [(x + ax, y + ay), *bend, (x + bx, y + by)]
        segments = list(pairwise(points))
    else:
        segments = [((x, y), (x + dx, y + dy)) for dx, dy in steps]
    return np.min([canvas.distance_to_line(*segment) for segment in segments], axis=0)


def road(width: int, height: int, steps: Steps) -> Canvas:
    canvas = Canvas(width, height, margin=2)
    distance = distance_to_route(canvas, steps, curved=True)
    grit = white(canvas.x, canvas.y, len(steps))
    canvas.fill(distance + grit < 7.3, "8a7a5a70")
    canvas.fill(distance < 6, "9a9aa0")
    canvas.fill(distance < 5, TARMAC)
    canvas.fill((distance < 5) & (grit < 0.12), "545869")
    if len(steps) < 3:
        edge = (width / 2 + steps[0][0] / 2, height / 2 + steps[0][1] / 2)
        dashes = (canvas.distance(*edge) + 2) % 8 > 4
        canvas.fill((distance < 0.75) & dashes, "cdbf8a")
    return canvas.trimmed()


def bridge(width: int, height: int, steps: Steps) -> Canvas:
    canvas = Canvas(width, height, margin=2)
    distance = distance_to_route(canvas, steps, curved=False)
    canvas.shadow(distance < 7, 1)
    canvas.paste(road(width, height, steps), 0, 0)
    rails = (distance > 5) & (distance < 7)
    canvas.plate(rails, STEEL, 4)
    canvas.fill(rails & ((canvas.x + canvas.y) // 2 % 4 == 0), AMBER[2])
    return canvas.trimmed()


def wall(width: int, height: int, steps: Steps) -> Canvas:
    canvas = Canvas(width, height, margin=6)
    x, y = width / 2, height / 2
    top = shift(distance_to_route(canvas, steps, curved=False) < 3, 0, -2)
    face = draw_block(canvas, top, 4, step=4)
    canvas.fill(face & ((canvas.x % 8 < 1) | ~shift(face, 0, -1)), STEEL[1])
    straight = len(steps) == 2 and steps[0] == (-steps[1][0], -steps[1][1])
    if not straight:
        tower = canvas.rect(x - 6, y - 7, 12, 10) & canvas.disc(x, y - 2, 6.9)
        face = draw_block(canvas, tower, 4, step=4)
        canvas.fill(shrink(shrink(tower)), STEEL[2])
        canvas.fill(shrink(shrink(tower)) & shift(shrink(shrink(tower)), 1, 1), STEEL[3])
        canvas.fill(shrink(face) & (abs(canvas.x - x) < 1), AMBER[3])
    return canvas.trimmed()


def gate(steps: Steps) -> Canvas:
    canvas = Canvas(16, margin=6)
    along = abs(canvas.x - 8) if steps[0][0] else abs(canvas.y - 8)
    distance = distance_to_route(canvas, steps, curved=False)
    stripes = ((canvas.x + canvas.y) % 4 < 2) * 1.0
    canvas.shadow(distance < 1)
    canvas.shade(distance < 1, (EDGE, AMBER[3]), stripes)
    draw_block(canvas, shift(distance < 3, 0, -2) & (along > 6), 4, step=4)
    return canvas.trimmed()
