"""Ships and ground units, nose up.

The program paints every pure grey in the side's colour, a0a0a0 being that colour itself. So the
metal that is to stay as it is has a tint.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .canvas import GLASS, STEEL, Canvas, Ramp
from .tileset import Tileset

LIVERY: Ramp = ("484848", "747474", "a0a0a0", "bcbcbc")


@dataclass(frozen=True)
class Unit:
    """`half` is the left half, row by row: r livery, # hull, + dark metal, o glass, * exhaust."""

    kind: str
    points: int
    half: str


SHIPS = (
    Unit("fighter", 18, "# # ro #.ro #.r# rrr# rr.+ r..*"),
    Unit("scout", 25, "# r ro r# r# .r# rr# rrr# r.++ *"),
    Unit("frigate", 80, "r rr ro ## +# +.## #rr# #rr# rrrr rr## ++.+ *..."),
    Unit(
        "destroyer",
        100,
        "# r# rr rr #.ro #.## rr## rrr+ rrr+ rrr## rrr## r.+++ *.*",
    ),
    Unit(
        "cruiser",
        220,
        "r rr rrr rr# #ro +## #..## r#.r+ rr#r+ rrrr# rrrr# rr+## ++.++ *...*",
    ),
    Unit(
        "battleship",
        420,
        "#. r#. rrr# rrr# #.rr+# #rrr+# rrr### rr##ro rrr##rr rrr+#rr rrr+### rrrrr## .++.+++"
        " **.**.",
    ),
    Unit(
        "carrier",
        500,
        "rr.. rrr++ rrr+# rrr++ #rrr+# #rrr++ #rrr+# rrr++ #rrr## #rr#oo #rr### rrrrr ++.++ **.**",
    ),
    Unit(
        "freighter",
        40,
        "## #ro ### + rrr# rrr# rrr# + rrr# rrr# rrr# +## +++ **.",
    ),
)
GROUND = (
    Unit("infantry", 10, "+ + rr# rr# rr . .+.... .+.... rr##r. rr##rr .rrrr."),
    Unit("rover", 25, "rrr ++rr# ++rr# ++#oo .r## .r## ++rrr ++rrr ++r++"),
    Unit(
        "transport",
        40,
        "rrr +rr## +r#oo .rrrr +rrrr +r### .r#++ +r#++ +r### .rrrr",
    ),
    Unit(
        "tank",
        70,
        "+ # # ++rrr# +#rrr# ++rr## +#r### ++r##o +#r### ++rr## +#rrrr ++rrrr ++r+++",
    ),
    Unit(
        "artillery",
        60,
        "+. #. #. #. +rr#r +rr#r +r### +r#+# +r### +rrrr +rrrr #.rrr ##....",
    ),
    Unit(
        "walker",
        120,
        "+..... #..... #..... #..rrr ###.rro rrr+rro rrr+rrr rrr+r## rr..r## +rrr ++.+ ##..",
    ),
    Unit(
        "gunship",
        90,
        "# ro ro +..r# rrr.r# r+++rrr r+#+rr# r+++rr# rrr.rr r r rr# r.*",
    ),
)


def plan(unit: Unit) -> NDArray[np.str_]:
    """Rows are as wide as they need be, and end at the middle line."""
    rows = [row.rjust(8, ".") for row in unit.half.split()]
    above = (16 - len(rows)) // 2
    rows = ["." * 8] * above + rows + ["." * 8] * (16 - above - len(rows))
    return np.array([list(row + row[::-1]) for row in rows])


def enlarge(cells: NDArray[np.str_]) -> NDArray[np.str_]:
    """Grows a plan by half, smoothing its diagonals and keeping it symmetrical."""
    around = np.pad(cells, 1, constant_values=".")
    up, down = around[:-2, 1:-1], around[2:, 1:-1]
    left, right = around[1:-1, :-2], around[1:-1, 2:]
    double = np.empty((32, 32), cells.dtype)
    for y, vertical in enumerate((up, down)):
        for x, horizontal in enumerate((left, right)):
            diagonal = (vertical == horizontal) & (up != down) & (left != right)
            double[y::2, x::2] = np.where(diagonal, vertical, cells)
    kept = [index for index in range(32) if index % 4 != (1 if index < 16 else 2)]
    return double[np.ix_(kept, kept)]


def draw(cells: NDArray[np.str_]) -> Canvas:
    canvas = Canvas(len(cells))
    canvas.outline((cells != ".") & (cells != "*"), "0c0e1a")
    canvas.plate(cells == "r", LIVERY, 2)
    canvas.fill(cells == "#", STEEL[5])
    canvas.fill((cells == "#") & (canvas.x > len(cells) / 2), STEEL[4])
    canvas.fill(cells == "+", STEEL[2])
    canvas.fill((cells == "+") & (canvas.x > len(cells) / 2), STEEL[1])
    canvas.fill(cells == "o", GLASS[1])
    canvas.fill(cells == "*", "7fe4ff")
    return canvas


def tileset(stem: str, name: str, large: bool) -> Tileset:
    size = 24 if large else 16
    result = Tileset(stem, name, size, size, 8, {"objectalignment": "center"})
    for unit in SHIPS + GROUND:
        picture = draw(enlarge(plan(unit)) if large else plan(unit))
        tile = result.add(picture, "unit")
        result.tiles[tile].properties = {"kind": unit.kind, "points": unit.points}
    return result
