"""Icons for objects: a white sign on a coloured badge, each with a shape of its own."""

import numpy as np

from .canvas import Canvas
from .tileset import Tileset, Value

# The class, the badge's colours, how square it is (1 is a diamond, 2 a disc), and the sign.
MARKERS = (
    (
        "trigger",
        ("a3450f", "e8741a", "ffa94d"),
        1.25,
        "....##.. ...##... ..##.... ..####.. ....##.. ...##... ...#.... ..#.....",
    ),
    (
        "spawn",
        ("17693c", "26a35a", "62d98b"),
        2,
        "...##... ...##... .######. ..####.. ...##... #......# ##....## .######.",
    ),
    (
        "objective",
        ("8f1a3c", "d62f55", "ff7088"),
        2,
        ".####... .####### .####### .####### .#..#### .#...... .#...... .#......",
    ),
    (
        "note",
        ("1b4c94", "2f7ddb", "72b1f7"),
        6,
        "........ ######## ........ ######## ........ #####... ........ ........",
    ),
    (
        "light",
        ("8a6a0c", "d1a112", "f7d354"),
        2,
        "..####.. .######. .######. .######. ..####.. ........ ..####.. ...##...",
    ),
)
PROPERTIES: dict[str, dict[str, Value]] = {
    "trigger": {"event": "", "once": True},
    "spawn": {"side": ""},
    "objective": {"victory-points": 1},
    "note": {"text": ""},
}


def tileset() -> Tileset:
    result = Tileset("starchart-markers", "Markers", 16, 16, 5, {"objectalignment": "center"})
    for kind, ramp, power, sign in MARKERS:
        canvas = Canvas(16)
        x, y = abs(canvas.x - 8), abs(canvas.y - 8)
        radius = {1.25: 7.6, 2: 7.1, 6: 6.3}[power]
        badge = (x**power + y**power < radius**power) & (np.maximum(x, y) < 7)
        canvas.outline(badge, "0c0e1a")
        canvas.plate(badge, ramp, 1)
        canvas.fill(np.pad([[c == "#" for c in row] for row in sign.split()], 4), "ffffff")
        result.tiles[result.add(canvas, kind)].properties = PROPERTIES.get(kind, {})
    return result
