"""The deep space tilesets."""

from itertools import product
from random import Random

import numpy as np

from . import bodies
from .canvas import Canvas, Mask, Ramp
from .grid import HEX_HEIGHT, HEX_STEPS, HEX_WIDTH, SQUARE, blend_corners, hexagon, seamless
from .noise import clouds, ease, white
from .tileset import FILL_BY_CLASS, Tileset, corners

VOID = "0a0c1c"
STAR_COLOURS = ("cfe0ff", "ffffff", "9fc0ff", "ffe2b0", "ffb9a0")
VIOLET: Ramp = (
    *("2a1a6600", "2a1a6640", "33207874", "42248498", "592a91b4"),
    *("76329cc8", "9a3fa3d8", "c055a6e4"),
)
TEAL: Ramp = ("0f3a6600", "0f3a663c", "104a7470", "12608098", "177c8cb4", "259c98cc")
# How far up its ramp each colour of a nebula's Wang set lies.
NEBULA_STEPS = (0, 1.3, 3.6, 6.2)

# Hex tiles are larger than their cell, so that clouds run together and planets have some size.
HEX_TILE = 48


def draw_bright_star(canvas: Canvas, x: int, y: int, colour: str, rays: int) -> None:
    for step in range(1, rays + 1):
        alpha = f"{200 * (rays + 1 - step) // (rays + 1):02x}"
        for dx, dy in ((step, 0), (-step, 0), (0, step), (0, -step)):
            canvas.dot(x + dx, y + dy, colour + alpha)
    if rays > 1:
        canvas.fill(canvas.rect(x - 1, y - 1, 3, 3), colour + "40")
    canvas.dot(x, y, "ffffff")


def star_field(canvas: Canvas, cell: Mask, seed: int, count: int, rays: int) -> Canvas:
    rng = Random(seed)
    canvas.fill(cell, VOID)
    places = np.argwhere(cell)
    for _ in range(count):
        y, x = rng.choice(places)
        canvas.dot(x, y, rng.choice(STAR_COLOURS) + rng.choice(("30", "40", "58", "80", "b8")))
    if rays:
        x, y = (side // 2 + rng.randint(-4, 3) for side in (canvas.width, canvas.height))
        draw_bright_star(canvas, x, y, STAR_COLOURS[seed % 5], rays)
    return canvas


def pulsar(size: int) -> list[Canvas]:
    frames = []
    for rays in (size // 3, size // 4, size // 8, size // 4):
        frames.append(Canvas(size))
        draw_bright_star(frames[-1], size // 2, size // 2, "8fe0ff", rays)
    return frames


def nebula_square(levels: tuple[int, ...], ramp: Ramp, variant: int) -> Canvas:
    canvas = Canvas(SQUARE)
    density = blend_corners(canvas, [NEBULA_STEPS[level] for level in levels]) / (len(ramp) - 1)
    wisps = seamless(canvas, 9, 31, variant, 0) * 0.5 / (len(ramp) - 1)
    canvas.shade(canvas.all, ramp, density + wisps * ease(density * 8), 0.9)
    canvas.fill(white(canvas.x, canvas.y, variant) < density * 0.003, "ffffff90")
    return canvas


def add_nebula(tileset: Tileset, name: str, ramp: Ramp, colours: dict[str, str]) -> None:
    wang = tileset.add_wang_set(name, "corner", colours, "Terrain")
    kinds = [colour.lower().replace(" ", "-") for colour in colours]
    solid = [(level,) * 4 for level in range(1, len(colours) + 1) for _ in range(5)]
    mixed = [ids for ids in product(range(len(colours) + 1), repeat=4) if len(set(ids)) > 1]
    for variant, levels in enumerate(solid + mixed):
        kind = kinds[levels[0] - 1] if levels in solid else ""
        wang.tiles[tileset.add(nebula_square(levels, ramp, variant), kind)] = corners(*levels)


def nebula_puff(colour: str, opacity: float, seed: int) -> Canvas:
    """Fades out just as its neighbours fade in, so that a field of puffs is even."""
    canvas, middle = Canvas(HEX_TILE), HEX_TILE / 2
    weights = [
        ease((middle - canvas.distance(middle + dx, middle + dy)) / 20)
        for dx, dy in ((0, 0), *HEX_STEPS)
    ]
    share = weights[0] / np.maximum(sum(weights), 1e-9)
    share *= 1 + clouds(canvas.x, canvas.y, 12, seed) * 0.35
    ramp = [f"{colour}{alpha:02x}" for alpha in range(0, 256, 17)]
    grain = (white(canvas.x, canvas.y, seed) - 0.5) / len(ramp)
    canvas.shade(share > 0, ramp, 1 - (1 - opacity) ** share + grain)
    return canvas


def squares() -> Tileset:
    tileset = Tileset("starchart-space", "Deep Space", SQUARE, SQUARE, 16)
    tileset.properties = FILL_BY_CLASS
    tileset.attributes["backgroundcolor"] = "#" + VOID
    for seed in range(6):
        tileset.add(bodies.asteroid(16, seed), "asteroid")
    for seed in range(2):
        tileset.add(bodies.asteroid(16, seed + 20, bodies.ICE), "asteroid", 0.25)
    for seed in range(8):
        tileset.add(bodies.rubble(16, seed, 1 + seed % 4, 3.6 - seed // 4 * 1.4), "rubble")
    for seed in range(32):
        rays = (0, 1, 1, 3)[max(0, seed // 2 - 12)]
        canvas = Canvas(SQUARE)
        star_field(canvas, canvas.all, seed, min(seed, 1 + seed % 3), rays)
        tileset.add(canvas, "stars", 10 if seed == 0 else (1, 0.25, 0, 0.1)[rays])

    tileset.add(bodies.gas_giant(96, bodies.GAS, ringed=True).crop(0, 16, 96, 64), "planet")
    tileset.add(bodies.living_world(64), "planet")
    tileset.add(bodies.sun(64), "sun")
    tileset.add(bodies.rocky_world(32, bodies.MOON, 3), "moon")
    tileset.add(bodies.outpost(32), "station")
    tileset.add(bodies.rocky_world(48, bodies.RUST, 8, "ff9860"), "planet")
    tileset.add(bodies.gas_giant(48, bodies.ICE, ringed=False), "planet")
    tileset.add(bodies.ring_station(48), "station")
    tileset.add(bodies.wormhole(48), "wormhole")
    for seed in (4, 9):
        tileset.add(bodies.asteroid(32, seed), "large-asteroid")
    tileset.add(bodies.rocky_world(16, bodies.MOON, 5), "moon")
    tileset.add(bodies.rocky_world(16, bodies.ICE, 6), "moon")
    for seed in range(2):
        tileset.add(bodies.wreck(16, seed), "wreck")
    tileset.add_animation(pulsar(16), 220, "pulsar")
    tileset.add_animation([bodies.buoy(16, lit) for lit in (True, False)], 700, "buoy")

    violet = {"Violet Haze": "#42248a", "Violet Cloud": "#76329c", "Violet Core": "#c055a6"}
    add_nebula(tileset, "Violet Nebula", VIOLET, violet)
    add_nebula(tileset, "Teal Nebula", TEAL, {"Teal Haze": "#126080", "Teal Cloud": "#259c98"})
    return tileset


def hexes() -> Tileset:
    tileset = Tileset("starchart-space-hex", "Deep Space Hexes", HEX_TILE, HEX_TILE, 6)
    tileset.properties = FILL_BY_CLASS
    tileset.attributes["backgroundcolor"] = "#" + VOID
    tileset.offset = ((HEX_WIDTH - HEX_TILE) // 2, (HEX_TILE - HEX_HEIGHT) // 2)

    def add(picture: Canvas, kind: str, probability: float = 1) -> None:
        tileset.add(picture.centred(HEX_TILE, HEX_TILE), kind, probability)

    def animate(frames: list[Canvas], milliseconds: int, kind: str) -> None:
        tileset.add_animation([f.centred(HEX_TILE, HEX_TILE) for f in frames], milliseconds, kind)

    for seed in range(3):
        add(bodies.asteroid(28, seed), "asteroid")
    for seed in range(3):
        ramp = bodies.ICE if seed == 2 else bodies.STONE
        add(bodies.rubble(30, seed + 10, 5, 6.5, ramp), "asteroid", 0.3 if seed == 2 else 1)
    for seed in range(6):
        add(bodies.rubble(26, seed, 3 + seed % 3 * 2, 4.5 - seed // 3 * 1.8), "rubble")

    add(bodies.living_world(48), "planet")
    add(bodies.gas_giant(48, bodies.GAS, ringed=True), "planet")
    add(bodies.rocky_world(40, bodies.RUST, 8, "ff9860"), "planet")
    add(bodies.gas_giant(44, bodies.ICE, ringed=False), "planet")
    add(bodies.sun(48), "sun")
    add(bodies.rocky_world(22, bodies.MOON, 3), "moon")
    add(bodies.ring_station(36), "station")
    add(bodies.outpost(28), "station")
    for seed in range(2):
        add(bodies.wreck(24, seed), "wreck")
    animate([bodies.buoy(20, lit) for lit in (True, False)], 700, "buoy")
    animate([bodies.wormhole(44, step / 6) for step in range(6)], 140, "wormhole")

    puffs = {
        "violet-haze": ("4a2aa8", 0.25),
        "violet-cloud": ("7432b0", 0.48),
        "violet-core": ("b446b0", 0.66),
        "teal-haze": ("14629c", 0.22),
        "teal-cloud": ("1a94a8", 0.48),
    }
    for kind, (colour, opacity) in puffs.items():
        for seed in range(3 if kind != "violet-haze" else 6):
            add(nebula_puff(colour, opacity, seed + len(tileset.tiles)), kind)
    for seed in range(18):
        rays = (0, 1, 1, 3)[max(0, seed - 14)]
        canvas = Canvas(HEX_TILE)
        star_field(canvas, hexagon(canvas), seed, 2 + seed % 5, rays)
        add(canvas, "stars", (1, 0.5, 0, 0.25)[rays])
    return tileset
