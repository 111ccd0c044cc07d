"""Plants, stones and buildings that stand on the ground."""

import math
from random import Random

import numpy as np

from .bodies import draw_rock
from .canvas import AMBER, GLASS, STEEL, Canvas, Mask, Ramp, shift, shrink
from .ground import ROCK
from .noise import smooth

LEAF: Ramp = ("15332f", "1d4d3a", "2a6b40", "428f46", "72b651", "b0d96c")
CORAL: Ramp = ("33183d", "5c2457", "8f3468", "c24f70", "e87f7a", "fbb896")
PINE: Ramp = ("10292e", "17403c", "1f5a49", "2f7a58", "55a06b")
CRYSTAL: Ramp = ("2a2266", "4a3fb0", "6f7be8", "9cc4ff", "e6f8ff")
EDGE = "1a1d2b"


def tree(seed: int, ramp: Ramp = LEAF, radius: float = 6.4) -> Canvas:
    canvas, rng = Canvas(16), Random(seed)
    start, reach = rng.random() * math.tau, radius * 0.48
    angles = [start + step * math.tau / 6 for step in range(6)]
    clumps = [(7.5 + math.cos(a) * reach, 7.2 + math.sin(a) * reach) for a in angles]
    clumps = [*sorted(clumps, key=lambda clump: -clump[1]), (7, 6.4)]
    crown = np.any([canvas.disc(x, y, radius * 0.52) for x, y in clumps], axis=0)
    canvas.shadow(crown, 2)
    canvas.outline(crown, ramp[0])
    leaves = smooth(canvas.x, canvas.y, 1.5, seed) * 0.1
    for x, y in clumps:
        light = canvas.ball(x, y, radius * 0.56) * 0.45 + canvas.ball(7.5, 7.2, radius) * 0.45
        canvas.shade(canvas.disc(x, y, radius * 0.52), ramp, light + leaves + 0.05)
    return canvas


def copse(seed: int) -> Canvas:
    """Small trees off the middle, which keep a wood from looking planted in rows."""
    canvas, side = Canvas(16, margin=4), 1 if seed % 2 else -1
    for dx, dy in ((-2 * side, -2), (2 * side, 3)):
        canvas.paste(tree(seed + dy, LEAF, 4.2), dx, dy)
    return canvas.trimmed()


def pine(height: int) -> Canvas:
    canvas = Canvas(16)
    canvas.fill(np.hypot((canvas.x - 9) / 2, canvas.y - 13.5) < 2.4, "10142850")
    canvas.fill(canvas.rect(7, 12, 2, 3), "4a3228")
    for tier in (2, 1, 0):
        top = 14 - height + tier * (height - 7) / 2
        down = canvas.y - top
        mask = (abs(canvas.x - 8) < down * (0.6 + tier * 0.17) + 0.3) & (down < 6)
        canvas.outline(mask, PINE[0])
        canvas.shade(mask, PINE, 0.72 - (canvas.x - 8) * 0.09 - down * 0.03)
    return canvas


def boulders(*stones: tuple[float, float, float]) -> Canvas:
    canvas, rng = Canvas(16), Random(len(stones))
    for x, y, radius in stones:
        canvas.shadow(canvas.disc(x, y, radius * 0.9), 2)
        draw_rock(canvas, x, y, radius, (*ROCK[1:], "d6cdbb"), rng)
    return canvas


def crystals() -> Canvas:
    canvas = Canvas(16)
    canvas.fill(np.hypot((canvas.x - 9) / 2.4, canvas.y - 13) < 2.5, "10142850")
    for middle, top, foot in ((8, 1, 13), (4, 6, 14), (12, 7, 14)):
        x = canvas.x - middle
        mask = (abs(x) < 2) & (canvas.y > top + abs(x) * 1.4) & (canvas.y < foot)
        canvas.outline(mask, CRYSTAL[0])
        canvas.shade(mask, CRYSTAL, 0.9 - (x > 0) * 0.35 - (canvas.y - top) * 0.035)
    return canvas


def crater(size: int) -> Canvas:
    canvas, middle = Canvas(size), size / 2
    reach = canvas.distance(middle, middle) / middle + smooth(canvas.x, canvas.y, 3, size) * 0.06
    soil = ("2b2228", "45342f", "634a39", "86684a", "ab8c61")
    canvas.fill(reach < 0.94, "45342f50")
    canvas.shade(reach < 0.78, soil, 0.35 + canvas.ball(middle, middle, middle) * 0.6)
    canvas.shade(reach < 0.58, soil, 0.72 - canvas.ball(middle, middle, middle * 0.6) * 0.7, 0.4)
    return canvas


def draw_block(canvas: Canvas, roof: Mask, height: int, ramp: Ramp = STEEL, step: int = 3) -> Mask:
    """Raises a roof above a south wall, and returns the wall."""
    solid = np.any([shift(roof, 0, down) for down in range(height + 1)], axis=0)
    canvas.shadow(solid, 2)
    canvas.outline(solid, EDGE)
    canvas.fill(solid, ramp[max(0, step - 2)])
    canvas.plate(roof, ramp, step)
    return solid & ~roof


def crates() -> Canvas:
    canvas = Canvas(16)
    for x, y, ramp in ((2, 1, AMBER), (8, 4, GLASS), (2, 8, AMBER)):
        draw_block(canvas, canvas.rect(x, y, 5, 4), 2, ramp, 2)
    return canvas


def tank() -> Canvas:
    canvas = Canvas(16)
    wall = draw_block(canvas, canvas.disc(7.5, 6, 5.2), 3, step=4)
    canvas.fill(wall & shift(wall, 0, 1) & shift(wall, 0, -1), AMBER[2])
    canvas.plate(canvas.disc(7.5, 6, 1.8), STEEL, 2)
    return canvas


def solar_panel() -> Canvas:
    canvas = Canvas(16)
    cells = canvas.rect(2, 3, 11, 8)
    draw_block(canvas, canvas.rect(1, 2, 13, 10), 1)
    canvas.shade(cells, GLASS, 0.85 - (canvas.x + canvas.y) * 0.025)
    canvas.fill(cells & ((canvas.x % 4 == 1.5) | (canvas.y % 3 == 2.5)), GLASS[0])
    return canvas


def turret() -> Canvas:
    canvas = Canvas(16)
    draw_block(canvas, canvas.rect(2, 3, 12, 10) & canvas.disc(8, 8, 6.6), 1, step=2)
    canvas.outline(canvas.disc(8, 8, 3.4), EDGE)
    canvas.shade(canvas.disc(8, 8, 3.4), STEEL[1:], canvas.ball(8, 8, 3.6))
    canvas.fill(canvas.rect(6, 0, 4, 6), EDGE)
    canvas.fill(canvas.rect(7, 1, 1, 6), STEEL[5])
    canvas.fill(canvas.rect(8, 1, 1, 6), STEEL[3])
    return canvas


def radar(turn: float) -> Canvas:
    canvas = Canvas(16)
    draw_block(canvas, canvas.disc(8, 8, 4.5), 2, step=2)
    dx, dy = math.cos(turn * math.tau), math.sin(turn * math.tau)
    dish = canvas.disc(8 + dx * 3, 7 + dy * 3, 6.2) & ~canvas.disc(8 + dx * 7, 7 + dy * 7, 7.4)
    canvas.outline(dish, EDGE)
    canvas.plate(dish, STEEL, 4)
    canvas.fill(canvas.distance_to_line((8, 7), (8 + dx * 3.5, 7 + dy * 3.5)) < 0.8, AMBER[3])
    return canvas


def dome(size: int) -> Canvas:
    canvas, x, y, radius = Canvas(size), size / 2 - 0.5, size / 2 - 2, size * 0.4
    draw_block(canvas, canvas.disc(x, y, radius), 2)
    glass = canvas.disc(x, y, radius * 0.82)
    canvas.shade(glass, GLASS, canvas.ball(x, y, radius * 0.85) * 0.85 + 0.1, 0.4)
    ribs = (abs(canvas.x - x) < 0.6) | (abs(canvas.y - y - 0.25) < 0.5)
    if size > 16:
        canvas.fill(glass & (ribs | (abs(canvas.distance(x, y) - radius / 2) < 0.5)), "e0f4ff70")
        door = draw_block(canvas, canvas.rect(x - 3.5, size - 9, 7, 3), 3, step=4)
        canvas.fill(door & (abs(canvas.x - x) < 2), AMBER[3])
    return canvas


def bunker(size: int) -> Canvas:
    canvas, middle = Canvas(size), size / 2 - 0.5
    roof = canvas.rect(1, 1, size - 3, size * 0.72) & canvas.disc(middle, size * 0.4, size * 0.52)
    wall = draw_block(canvas, roof, size // 8)
    canvas.fill(shrink(wall) & (canvas.x % 4 < 2), AMBER[3])
    deck = canvas.rect(size * 0.2, size * 0.16, size * 0.36, size * 0.3)
    draw_block(canvas, deck, 1, step=4)
    canvas.fill(shrink(shrink(deck)), GLASS[2])
    vents = canvas.rect(size * 0.68, size * 0.2, size * 0.15, size * 0.42)
    canvas.fill(vents & (canvas.y % 2 < 1), STEEL[1])
    return canvas


def hangar() -> Canvas:
    canvas = Canvas(48, 32)
    roof = canvas.rect(2, 2, 42, 21)
    wall = draw_block(canvas, roof, 6)
    arch = 0.5 + np.sin((canvas.y - 2) / 21 * 3.6 + 0.7) * 0.28
    canvas.shade(roof, STEEL, arch - (canvas.x % 7 == 1.5) * 0.2, 0.3)
    canvas.fill(roof & canvas.rect(9, 10, 27, 3) & (canvas.x % 7 != 1.5), GLASS[3])
    door = wall & canvas.rect(12, 23, 22, 6)
    canvas.shade(door, (EDGE, AMBER[2]), ((canvas.x + canvas.y) % 4 < 2) * 1.0)
    canvas.fill(canvas.rect(14, 25, 18, 4), "10121c")
    return canvas


def landing_pad(size: int) -> Canvas:
    canvas, middle = Canvas(size), size / 2
    x, y = abs(canvas.x - middle), abs(canvas.y - middle)
    deck = (np.maximum(x, y) < middle - 2) & (x + y < middle * 1.42)
    draw_block(canvas, deck, 1, step=2)
    canvas.fill(shrink(shrink(deck)), STEEL[1])
    reach = canvas.distance(middle, middle) / middle
    canvas.fill((abs(reach - 0.6) < 0.05) & (abs(x - y) > 2), AMBER[2])
    posts, bar = (abs(x - size / 8) < 1) & (y < size / 6), (x < size / 8) & (y < 1)
    canvas.fill(posts | bar, STEEL[4])
    canvas.fill((abs(x - y) < 0.5) & (abs(reach - 0.82) < 0.04), GLASS[4])
    return canvas


def paving(worn: bool) -> Canvas:
    canvas = Canvas(16)
    canvas.fill(canvas.all, "7c8494")
    canvas.fill(smooth(canvas.x, canvas.y, 3, worn) > 0.3, "778090")
    canvas.fill((canvas.x < 1) | (canvas.y < 1), "89919f")
    canvas.fill((canvas.x > 15) | (canvas.y > 15), "6a7285")
    if worn:
        canvas.fill(canvas.rect(5, 5, 6, 5) & (canvas.y % 2 > 1), "565e73")
    return canvas
