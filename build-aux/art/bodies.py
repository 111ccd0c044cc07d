"""Things that float in space, each drawn at any size in the middle of a square picture."""

import math
from random import Random

import numpy as np

from .canvas import AMBER, GLASS, STEEL, Canvas, Mask, Ramp, shift
from .noise import Field, clouds, smooth

STONE: Ramp = ("1d1a2b", "37303f", "574a52", "7d6b66", "a69283", "cfbfa8")
ICE: Ramp = ("141f3d", "26406b", "3f6f9c", "6ea6c9", "a9d8e8", "e8fbff")
RUST: Ramp = ("24121f", "4d1f2b", "85352e", "b85a35", "de8c4e", "f5c27d")
OCEAN: Ramp = ("0b1330", "12275c", "1a4690", "236bb8", "3a97d6", "74c7ec")
LAND: Ramp = ("0c1a2b", "14393a", "21623f", "3f8f47", "7db856", "c9dc82")
CLOUD: Ramp = ("1a2342", "3b4a73", "7587ad", "b5c3dc", "e6eef8", "ffffff")
GAS: Ramp = ("1f1430", "4a2745", "8a4a4f", "c47d58", "e8b578", "fbe6b4")
MOON: Ramp = ("171a2b", "2e3348", "51586e", "7c8497", "acb3bf", "dde1e6")
FLAME: Ramp = ("c2401f", "ee7623", "ffab33", "ffd95e", "fff6c2", "ffffff")


def dent(canvas: Canvas, light: Field, x: float, y: float, radius: float) -> None:
    """Sinks a crater into a field of light."""
    bowl = canvas.disc(x, y, radius)
    light[bowl] -= 0.12
    light[bowl & ~shift(bowl, 1, 1)] -= 0.14
    light[shift(bowl, 1, 1) & ~bowl] += 0.14


def draw_rock(canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp, rng: Random) -> None:
    angle = np.arctan2(canvas.y - y, canvas.x - x)
    lumps = sum(np.sin(angle * n + rng.random() * 7) * 0.24 / n for n in (2, 3, 5))
    light = canvas.ball(x, y, radius) * 0.85 + 0.08
    light += smooth(canvas.x, canvas.y, 2.5, rng.randrange(999)) * 0.11
    for _ in range(int(radius / 2.4)):
        turn, reach = rng.random() * math.tau, (0.2 + rng.random() * 0.45) * radius
        size = 1 + rng.random() * radius / 6
        dent(canvas, light, x + math.cos(turn) * reach, y + math.sin(turn) * reach, size)
    mask = canvas.distance(x, y) < radius * (0.9 + lumps)
    canvas.outline(mask, "0a0b18a0")
    canvas.shade(mask, ramp, light)


def asteroid(size: int, seed: int, ramp: Ramp = STONE) -> Canvas:
    canvas, rng = Canvas(size), Random(seed)
    draw_rock(canvas, size / 2, size / 2, size * (0.34 + rng.random() * 0.08), ramp, rng)
    return canvas


def rubble(size: int, seed: int, count: int, largest: float, ramp: Ramp = STONE) -> Canvas:
    canvas, rng = Canvas(size), Random(seed)
    placed: list[tuple[float, float, float]] = []
    for attempt in range(400):
        radius = max(1.3, largest * 0.74 ** (len(placed) + attempt // 100))
        x, y = (radius + 1 + rng.random() * (size - 2 * radius - 2) for _ in range(2))
        if len(placed) < count and all(
            math.hypot(x - px, y - py) > radius + other for px, py, other in placed
        ):
            placed.append((x, y, radius))
            draw_rock(canvas, x, y, radius, ramp, rng)
    return canvas


def wrap(canvas: Canvas, radius: float) -> tuple[Field, Field]:
    """Longitude and latitude on a tilted globe, so that its markings crowd at the limb."""
    x, y = (canvas.x - canvas.width / 2) / radius, (canvas.y - canvas.height / 2) / radius
    x, y = x * 0.94 - y * 0.34, x * 0.34 + y * 0.94
    depth = np.sqrt(np.clip(1 - x * x - y * y, 0.01, 1))
    return np.arctan2(x, depth), np.arcsin(np.clip(y - depth * 0.25, -1, 1))


def globe(size: int, radius: float, air: str) -> tuple[Canvas, Mask, Field]:
    canvas, middle = Canvas(size), size / 2
    if air:
        canvas.fill(canvas.disc(middle - 0.4, middle - 0.4, radius + 2.2), air + "24")
        canvas.fill(canvas.disc(middle - 0.4, middle - 0.4, radius + 0.9), air + "70")
    return canvas, canvas.disc(middle, middle, radius), canvas.ball(middle, middle, radius)


def living_world(size: int) -> Canvas:
    radius = size / 2 - 3
    canvas, disc, light = globe(size, radius, "6cc4ff")
    east, south = wrap(canvas, radius)
    height = clouds(east, south, 0.55, 12)
    canvas.shade(disc, OCEAN, light * (0.85 + 0.2 * (height > -0.08)), 0.5)
    canvas.shade(disc & (height > 0.06), LAND, light * (0.75 + height * 0.5), 0.5)
    weather = clouds(east * 0.45, south, 0.2, 5) > 0.36
    canvas.shade(disc & (weather | (south + height * 0.3 < -1.15)), CLOUD, light, 0.5)
    return canvas


def rocky_world(size: int, ramp: Ramp, seed: int, air: str = "") -> Canvas:
    radius = size / 2 - (3 if air else 1.5)
    canvas, disc, light = globe(size, radius, air)
    light *= 0.88 + np.rint(clouds(*wrap(canvas, radius), 0.5, seed) * 2.5) * 0.1
    rng = Random(seed)
    for _ in range(size // 5):
        x, y = (size * (0.2 + rng.random() * 0.6) for _ in range(2))
        dent(canvas, light, x, y, 1 + rng.random() * size / 16)
    canvas.shade(disc, ramp, light, 0.4)
    return canvas


def gas_giant(size: int, ramp: Ramp, ringed: bool) -> Canvas:
    radius = size * 0.27 if ringed else size / 2 - 2
    canvas, disc, light = globe(size, radius, "")
    east, south = wrap(canvas, radius)
    bands = smooth(east * 0, south + smooth(east, south, 0.3, 3) * 0.05, 0.13, 9)
    canvas.shade(disc, ramp, light * (0.85 + bands * 0.3), 0.5)
    if ringed:
        x, y = (canvas.x - size / 2) / radius, (canvas.y - size / 2) / radius
        along, across = x * 0.94 - y * 0.34, x * 0.34 + y * 0.94
        reach = np.hypot(along, across / 0.34)
        ring = (reach > 1.25) & (reach < 1.88) & (abs(reach - 1.62) > 0.035)
        canvas.fill(disc & shift(ring & (across > 0), 0, 1), "140c2470")
        shaded = (across < 0) & (along > 0) & (along < 1.2)
        glow = 0.72 + np.sin(reach * 15) * 0.14 - along * 0.08 - shaded * 0.45
        canvas.shade(ring & (~disc | (across > 0)), ramp, glow)
    return canvas


def sun(size: int) -> Canvas:
    canvas = Canvas(size)
    reach = canvas.distance(size / 2, size / 2) / (size / 2)
    angle = np.arctan2(canvas.y - size / 2, canvas.x - size / 2)
    flare = (1 - reach) / 0.4 * (0.9 + np.sin(angle * 9) * 0.1 + np.sin(angle * 14 + 1) * 0.08)
    corona = ("ff602000", "ff602024", "ff782a50", "ff983890", "ffb848d8")
    canvas.shade(canvas.all, corona, flare, 0.7)
    heat = np.sqrt(np.clip(1 - (reach / 0.62) ** 2, 0, 1))
    grain = clouds(canvas.x, canvas.y, 5, 4) * 0.13
    canvas.shade(reach < 0.6, FLAME, 0.3 + heat * 0.58 + grain, 0.4)
    return canvas


def wormhole(size: int, phase: float = 0) -> Canvas:
    canvas = Canvas(size)
    reach = canvas.distance(size / 2, size / 2) / (size / 2)
    angle = np.arctan2(canvas.y - size / 2, canvas.x - size / 2)
    arms = 0.72 + 0.4 * np.sin(angle * 3 + reach * 11 + phase * math.tau)
    ramp = ("3a1f8a00", "3a1f8a70", "4a45c8c0", "4a8ff0", "7fdcff", "f0ffff")
    canvas.shade(reach < 1, ramp, (1 - reach) * 1.4 * arms, 0.4)
    canvas.fill(reach < 0.22, "04040c")
    return canvas


def ring_station(size: int) -> Canvas:
    canvas, middle = Canvas(size), size / 2
    reach = canvas.distance(middle, middle) / middle
    x, y = abs(canvas.x - middle), abs(canvas.y - middle)
    canvas.plate((reach < 0.7) & (abs(x - y) < 1.5), STEEL, 2)
    rim = (reach > 0.6) & (reach < 0.86)
    canvas.outline(rim, STEEL[0])
    canvas.plate(rim, STEEL, 3)
    windows = (abs(reach - 0.73) < 0.55 / middle) & (np.sin(np.arctan2(y, x) * 24) > 0.1)
    canvas.fill(windows, AMBER[3])
    docks = (np.minimum(x, y) < size / 11) & (abs(np.maximum(x, y) / middle - 0.74) < 0.2)
    canvas.outline(docks, STEEL[0])
    canvas.plate(docks, STEEL, 4)
    canvas.fill(docks & (np.minimum(x, y) < 1) & (abs(reach - 0.74) < 0.12), GLASS[2])
    canvas.outline(reach < 0.3, STEEL[0])
    canvas.shade(reach < 0.3, STEEL[1:], canvas.ball(middle, middle, middle * 0.3))
    canvas.shade(reach < 0.15, GLASS[1:], canvas.ball(middle, middle, middle * 0.15))
    return canvas


def outpost(size: int) -> Canvas:
    canvas, middle = Canvas(size), size / 2
    x, y = abs(canvas.x - middle), abs(canvas.y - middle)
    panels = (x > size * 0.2) & (x < middle - 1) & (y < size * 0.3) & (y > 1)
    canvas.plate(panels, GLASS, 2)
    canvas.fill(panels & ((np.floor(y) % 3 == 0) | (np.floor(x) % 5 == 0)), GLASS[1])
    canvas.plate((y < 1) & (x < middle - 1), STEEL, 3)
    canvas.plate((x < size / 16) & (y < size * 0.44), STEEL, 3)
    hull = (x < size * 0.14) & (y < size * 0.28) & (x + y < size * 0.37)
    canvas.outline(hull, STEEL[0])
    canvas.shade(hull, STEEL, 0.7 - (canvas.x - middle) / size * 2.4)
    canvas.fill(hull & (x < size / 16) & (np.floor(y) % 3 == 1), AMBER[3])
    return canvas


def buoy(size: int, lit: bool) -> Canvas:
    canvas, middle = Canvas(size), size / 2
    x, y = abs(canvas.x - middle), abs(canvas.y - middle)
    reach = canvas.distance(middle, middle) / middle
    if lit:
        canvas.shade(canvas.all, ("ffb03000", "ffb03030", "ffb03060"), (1 - reach) * 1.6)
    canvas.fill((abs(x - y) < 0.6) & (reach < 0.72), STEEL[3])
    canvas.shade(reach < 0.42, STEEL[1:], canvas.ball(middle, middle, middle * 0.42))
    canvas.fill(reach < 0.2, AMBER[4] if lit else AMBER[1])
    return canvas


def wreck(size: int, seed: int) -> Canvas:
    canvas = Canvas(size)
    x, y = canvas.x / size - 0.5, (canvas.y / size - 0.5) * (1 if seed % 2 else -1)
    along, across = (x - y) * 0.707, (x + y) * 0.707
    tear = along + smooth(x, y, 0.09, seed) * 0.07
    beam = np.minimum(0.17, (0.56 - along) * 0.4)
    hull = (abs(across + (tear > 0) * 0.06) < beam) & (along > -0.42) & (abs(tear) > 0.05)
    canvas.outline(hull, "0a0b18a0")
    canvas.plate(hull, STEEL, 2)
    canvas.fill(hull & (smooth(x, y, 0.1, seed + 1) > 0.45), STEEL[0])
    canvas.fill(hull & (abs(tear) < 0.1), RUST[3])
    return canvas
