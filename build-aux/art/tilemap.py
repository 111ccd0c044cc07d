"""Just enough of a map on squares to compose the samples and write them as TMX."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from xml.etree import ElementTree

from .grid import SQUARE
from .tileset import Tileset, Value, WangId, add_element, add_properties, corners, edges, write_xml

Cell = tuple[int, int]


class Layer:
    def __init__(self, tileset: Tileset, width: int, height: int, seed: str) -> None:
        self.tileset, self.width, self.height = tileset, width, height
        self.tiles: dict[Cell, int] = {}
        self.rng = Random(seed)

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def _choose(self, tiles: Sequence[int]) -> int:
        return self.rng.choices(tiles, [self.tileset.tiles[tile].probability for tile in tiles])[0]

    def put(self, x: int, y: int, kind: str, index: int | None = None) -> None:
        """Places a random tile of a class, or the one at `index`, with the rest of its picture."""
        tiles = self.tileset.find(kind)
        first = self._choose(tiles) if index is None else tiles[index]
        size = self.tileset.tiles[first].properties
        for dy in range(int(size.get("rows", 1))):
            for dx in range(int(size.get("columns", 1))):
                self.tiles[x + dx, y + dy] = first + dx + dy * self.tileset.columns

    def _put_wang(self, cell: Cell, name: str, wanted: WangId) -> None:
        wang = next(wang for wang in self.tileset.wang_sets if wang.name == name)
        if any(wanted):
            self.tiles[cell] = self._choose([t for t, ids in wang.tiles.items() if ids == wanted])

    def paint_corners(self, name: str, colours: Callable[[int, int], int]) -> None:
        for x, y in self.cells():
            wanted = corners(*(colours(x + dx, y + dy) for dy in (0, 1) for dx in (0, 1)))
            self._put_wang((x, y), name, wanted)

    def paint_edges(self, name: str, *routes: Sequence[Cell]) -> None:
        """Each route is the corners of a line that runs along rows and columns."""
        exits: dict[Cell, list[int]] = {}
        for route in routes:
            for (x, y), end in pairwise(route):
                while (x, y) != end:
                    dx, dy = (end[0] > x) - (end[0] < x), (end[1] > y) - (end[1] < y)
                    side = ((0, -1), (1, 0), (0, 1), (-1, 0)).index((dx, dy))
                    exits.setdefault((x, y), [0] * 4)[side] = 1
                    x, y = x + dx, y + dy
                    exits.setdefault((x, y), [0] * 4)[(side + 2) % 4] = 1
        for cell, sides in exits.items():
            self._put_wang(cell, name, edges(*sides))


class TileMap:
    """`tilesets` are those of the terrain, the units and the markers."""

    def __init__(self, width: int, height: int, tilesets: Sequence[Tileset]) -> None:
        self.width, self.height, self.tilesets = width, height, tilesets
        self.layers: dict[str, tuple[Layer, bool]] = {}
        self.groups = {name: ElementTree.Element("objectgroup") for name in ("Units", "Objects")}
        self.next_object = 1

    def _first_gid(self, index: int) -> int:
        return 1 + sum(tileset.rows() * tileset.columns for tileset in self.tilesets[:index])

    def add_layer(self, name: str, locked: bool = False) -> Layer:
        self.layers[name] = (Layer(self.tilesets[0], self.width, self.height, name), locked)
        return self.layers[name][0]

    def _add_object(
        self, group: str, name: str, kind: str, gid: int, cell: Cell, values: Mapping[str, Value]
    ) -> None:
        x, y = (index * SQUARE + SQUARE // 2 for index in cell)
        box = {"x": x, "y": y, "width": SQUARE, "height": SQUARE}
        element = add_element(
            self.groups[group], "object", id=self.next_object, name=name, type=kind, gid=gid, **box
        )
        add_properties(element, values)
        self.next_object += 1

    def add_force(self, side: str, *units: tuple[str, str, int, int, int]) -> None:
        """Each unit is its name, kind, column, row and facing."""
        kinds = {tile.properties["kind"]: n for n, tile in self.tilesets[1].tiles.items()}
        for name, kind, x, y, facing in units:
            values: dict[str, Value] = {"side": side, "facing": facing}
            self._add_object(
                "Units", name, "unit", self._first_gid(1) + kinds[kind], (x, y), values
            )

    def add_marker(self, name: str, kind: str, cell: Cell, values: Mapping[str, Value]) -> None:
        gid = self._first_gid(2) + self.tilesets[2].find(kind)[0]
        self._add_object("Objects", name, kind, gid, cell, values)

    def write(self, path: Path, background: str, properties: Mapping[str, Value]) -> None:
        size = {"width": str(self.width), "height": str(self.height)}
        root = ElementTree.Element("map", version="1.8", orientation="orthogonal")
        root.attrib |= {"renderorder": "right-down", **size}
        root.attrib |= {"tilewidth": str(SQUARE), "tileheight": str(SQUARE), "infinite": "0"}
        root.set("backgroundcolor", "#" + background)
        root.set("nextlayerid", str(len(self.layers) + len(self.groups) + 1))
        root.set("nextobjectid", str(self.next_object))
        add_properties(root, {"max-units": 64, **properties})
        for index, tileset in enumerate(self.tilesets):
            source = f"../tilesets/{tileset.stem}.tsx"
            add_element(root, "tileset", firstgid=self._first_gid(index), source=source)
        for number, (name, (layer, locked)) in enumerate(self.layers.items(), 1):
            element = add_element(root, "layer", id=number, name=name, **size)
            if locked:
                element.set("locked", "1")
            rows = (
                ",".join(str(layer.tiles.get((x, y), -1) + 1) for x in range(self.width))
                for y in range(self.height)
            )
            add_element(element, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        for number, (name, group) in enumerate(self.groups.items(), len(self.layers) + 1):
            group.attrib |= {"id": str(number), "name": name}
            root.append(group)
        write_xml(root, path)
