"""The sample maps, one of each theme."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from .ground import GRASS, Ground
from .noise import clouds
from .space import VOID
from .tilemap import Layer, TileMap
from .tileset import Tileset

WIDTH, HEIGHT = 48, 32
FORT_X, FORT_Y = range(27, 40), range(8, 19)


def rough(x: float, y: float, size: float, seed: int) -> float:
    return float(clouds(np.array(float(x)), np.array(float(y)), size, seed))


def hill(x: float, y: float, middle: tuple[float, float], across: float, down: float) -> float:
    """1 at the middle of an ellipse, 0 on its outline and negative outside."""
    return 1 - math.hypot((x - middle[0]) / across, (y - middle[1]) / down)


def violet(x: int, y: int) -> int:
    band = 1 - abs(y - (19 - x * 0.62 + math.sin(x / 4.5) * 2.2)) / 7.5
    knots = max(hill(x, y, (13, 10), 7, 5), hill(x, y, (27, 2), 6, 4), 0)
    density = band * 0.62 + knots * 0.62 + rough(x, y, 4, 2) * 0.36
    return (density > 0.12) + (density > 0.56) + (density > 0.98)


def wisps(x: int, y: int) -> int:
    """A second, thin layer of cloud, which softens the steps of the first."""
    band = 1 - abs(y - (19 - x * 0.62)) / 10
    return int(band * 0.5 + rough(x + y, y * 2, 7, 12) > 0.3)


def teal(x: int, y: int) -> int:
    density = max(hill(x, y, (43, 29), 15, 8), hill(x, y, (24, 33), 12, 5) * 0.6)
    density += rough(x, y, 4, 8) * 0.45
    return (density > 0.08) + (density > 0.6)


def scatter_belt(layer: Layer) -> None:
    for x, y in layer.cells():
        density = 1 - abs(math.hypot(x - 52, y + 4) - 32) / 2.8 + rough(x, y, 4, 5) * 0.4
        roll = layer.rng.random()
        if roll < max(density * 0.75, 0.004):
            layer.put(x, y, "asteroid" if roll < density * 0.24 else "rubble")


def deep_space(tilemap: TileMap) -> None:
    stars = tilemap.add_layer("Stars", locked=True)
    for x, y in stars.cells():
        stars.put(x, y, "stars")
    tilemap.add_layer("Terrain").paint_corners("Violet Nebula", violet)
    tilemap.add_layer("Wisps").paint_corners("Violet Nebula", wisps)
    tilemap.add_layer("Haze").paint_corners("Teal Nebula", teal)

    bodies = tilemap.add_layer("Features")
    scatter_belt(bodies)
    for x, y, kind, index in (
        *((36, 3, "planet", 0), (5, 23, "planet", 1), (43, 8, "moon", 1), (11, 27, "moon", 0)),
        *((3, 2, "sun", 0), (35, 12, "station", 1), (3, 19, "station", 0), (42, 17, "planet", 2)),
        *((23, 11, "large-asteroid", 0), (31, 20, "large-asteroid", 1), (20, 27, "wormhole", 0)),
        *((24, 19, "wreck", 0), (18, 17, "buoy", 0), (31, 9, "buoy", 0)),
    ):
        bodies.put(x, y, kind, index)

    tilemap.add_force(
        "Blue",
        ("Resolute", "battleship", 12, 21, 90),
        ("Meridian", "carrier", 10, 19, 90),
        ("Halcyon", "cruiser", 14, 19, 90),
        ("Tenacity", "destroyer", 14, 23, 90),
        ("Kestrel", "frigate", 16, 21, 90),
        ("Lancer 1", "fighter", 19, 19, 45),
        ("Lancer 2", "fighter", 20, 21, 45),
    )
    tilemap.add_force(
        "Red",
        ("Iron Tide", "battleship", 32, 14, 270),
        ("Ember", "cruiser", 30, 12, 270),
        ("Scourge", "cruiser", 32, 16, 270),
        ("Talon", "destroyer", 29, 15, 270),
        ("Whisper", "scout", 27, 9, 225),
        ("Long Haul", "freighter", 39, 12, 0),
    )
    tilemap.add_marker("Ring Station", "objective", (36, 11), {"victory-points": 3})
    tilemap.add_marker("Minefield", "trigger", (26, 17), {"event": "Each ship takes 2 damage"})
    tilemap.add_marker("Reinforcements", "spawn", (23, 27), {"side": "Blue"})
    tilemap.add_marker("The Veil", "note", (13, 9), {"text": "Halve all ranges in the nebula."})


def land(x: int, y: int) -> int:
    river = abs(x - (17.5 + math.sin((y - 17.5) / 4.2) ** 3 * 2.6)) - (1.2 if y > 7 else 0.9)
    sea = max(
        hill(x, y, (8, 36), 22, 11), hill(x, y, (46, 35), 20, 7.5), hill(x, y, (26, 35), 14, 6)
    )
    sea += rough(x, y, 5, 4) * 0.13
    island = max(hill(x, y, (6, 29.5), 3, 1.7), hill(x, y, (12, 30.5), 1.6, 1.1))
    crags = max(hill(x, y, (3, 1), 10, 8), hill(x, y, (45, 0), 12, 5), hill(x, y, (47, 20), 4, 4))
    if island > 0:
        return Ground.GRASS if island > 0.45 else Ground.SAND
    if sea > 0 or river < 0:
        return Ground.WATER
    if crags + rough(x, y, 4, 6) * 0.3 > 0:
        return Ground.ROCK
    return Ground.SAND if sea > -0.17 else Ground.GRASS


def build_fort(terrain: Layer, roads: Layer, features: Layer) -> None:
    for x in FORT_X:
        for y in FORT_Y:
            terrain.put(x, y, "paving")
    roads.paint_edges(
        "Roads",
        [(-1, 14), (8, 14), (8, 17), (23, 17), (23, 13), (33, 13), (33, 23), (41, 23)],
        [(23, 13), (23, 5), (28, 5), (28, -1)],
    )
    for x in range(16, 19):
        roads.put(x, 17, "bridge", 0)
    features.paint_edges("Walls", [(27, 8), (39, 8), (39, 18), (27, 18), (27, 8)])
    for x, y, kind, index in (
        *((27, 13, "gate", 1), (33, 18, "gate", 0), (35, 9, "landing-pad", 0)),
        *((28, 10, "building", 0), (32, 9, "building", 2), (29, 15, "building", 1)),
        *((36, 15, "building", 1), (38, 13, "radar", 0), (35, 13, "equipment", 0)),
        *((31, 16, "equipment", 1), (31, 17, "equipment", 1), (35, 17, "equipment", 0)),
        *((26, 11, "equipment", 3), (26, 15, "equipment", 3), (42, 23, "equipment", 5)),
        *((x, y, "equipment", 2) for x in (36, 37, 38) for y in (20, 21)),
        *((20, 19, "crater", 1), (13, 15, "crater", 0), (22, 21, "crater", 0)),
    ):
        features.put(x, y, kind, index)


def plant(features: Layer, roads: Layer) -> None:
    woods = (((11, 8), 5, 4.5), ((3, 20), 6, 3.5), ((26, 23), 4.5, 3), ((44, 10), 4.5, 5.5))
    for x, y in features.cells():
        kinds = {land(x + dx, y + dy) for dx in (0, 1) for dy in (0, 1)}
        density = max(hill(x, y, *wood) for wood in woods) * 2 + rough(x, y, 3, 1) * 0.5
        roll = features.rng.random()
        if (x, y) in features.tiles or (x, y) in roads.tiles or (x in FORT_X and y in FORT_Y):
            continue
        if kinds == {Ground.ROCK} and roll < 0.16:
            features.put(x, y, "boulder")
        elif kinds == {Ground.GRASS} and roll < max(density, 0.02) + 0.03:
            features.put(x, y, "tree" if roll < max(density, 0.02) else "bush")


def planet_surface(tilemap: TileMap) -> None:
    terrain, roads, features = map(tilemap.add_layer, ("Terrain", "Roads", "Features"))
    terrain.paint_corners("Ground", land)
    build_fort(terrain, roads, features)
    plant(features, roads)

    blue = (
        ("Hammer 1", "tank", 13, 17, 90),
        ("Hammer 2", "tank", 11, 17, 90),
        ("Mule", "transport", 8, 15, 180),
        ("Longbow", "artillery", 5, 12, 90),
        ("First Squad", "infantry", 13, 19, 90),
        ("Second Squad", "infantry", 11, 14, 90),
        ("Osprey", "gunship", 18, 11, 90),
    )
    red = (
        ("Warden", "walker", 24, 16, 270),
        ("Bulwark", "tank", 25, 13, 270),
        ("Picket", "rover", 23, 8, 0),
        ("Gate Guard", "infantry", 29, 13, 270),
        ("Bridge Guard", "infantry", 21, 15, 270),
        ("Shrike", "gunship", 36, 10, 270),
    )
    tilemap.add_force("Blue", *blue)
    tilemap.add_force("Red", *red)
    for _name, kind, x, y, _facing in blue + red:
        if kind != "gunship":
            features.tiles.pop((x, y), None)
    tilemap.add_marker("Command Post", "objective", (34, 11), {"victory-points": 3})
    tilemap.add_marker("Demolition Charge", "trigger", (19, 17), {"event": "The bridge falls"})
    tilemap.add_marker("Relief Column", "spawn", (28, 1), {"side": "Red"})
    tilemap.add_marker("The Ford", "note", (15, 20), {"text": "Infantry can wade across here."})


def write(folder: Path, tilesets: Mapping[str, Tileset]) -> None:
    for name, terrain, compose, background, scale, unit in (
        ("deep-space", "starchart-space", deep_space, VOID, 1000.0, "km"),
        ("planet-surface", "starchart-surface", planet_surface, GRASS[2], 10.0, "m"),
    ):
        used = [tilesets[stem] for stem in (terrain, "starchart-units", "starchart-markers")]
        tilemap = TileMap(WIDTH, HEIGHT, used)
        compose(tilemap)
        tilemap.write(folder / f"{name}.tmx", background, {"scale": scale, "scale-unit": unit})
