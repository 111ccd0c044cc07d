"""Real maps, with Tiled's own programs as the judge."""

import shutil
import unittest
import xml.etree.ElementTree as ET
from concurrent.futures import ThreadPoolExecutor

from harness import CliTest
from tiled import needs_tiled, outline, run_tiled, share_equal


def is_newer_than_tiled(path):
    """Whether it uses what Tiled 1.8 cannot draw: oblique grids, blend modes or parts of images."""
    root = ET.parse(path).getroot()
    linked = [path.parent / t.get("source") for t in root.findall("tileset[@source]")]
    roots = [root] + [ET.parse(p).getroot() for p in linked if p.suffix == ".tsx" and p.exists()]
    return root.get("orientation") == "oblique" or any(
        r.find(".//tile[@width]") is not None or r.find(".//*[@mode]") is not None for r in roots
    )


class RealMapsTest(CliTest):
    def for_each(self, check, maps):
        def run(numbered):
            folder = self.folder / str(numbered[0])
            folder.mkdir()
            try:
                check(numbered[1], folder)
            except Exception as error:
                return f"{numbered[1]}: {str(error)[:500]}"
            shutil.rmtree(folder)

        with ThreadPoolExecutor(2) as pool:
            self.assertEqual([failure for failure in pool.map(run, enumerate(maps)) if failure], [])

    def maps(self):
        maps = sorted(self.data("tmx").rglob("*.tmx"))
        self.assertGreater(len(maps), 100)
        return maps

    def test_a_save_elsewhere_says_the_same(self):
        def check(path, folder):
            self.cli("convert", path, folder / path.name)
            self.assertEqual(outline(folder / path.name), outline(path))

        parts = [p for p in self.data("tmx").rglob("*") if p.suffix in (".tsx", ".tx")]
        self.for_each(check, self.maps() + sorted(parts))

    @needs_tiled
    def test_pictures_equal_tileds_in_xml_and_json(self):
        def assert_alike(a, b):
            if a.read_bytes() != b.read_bytes():
                self.assertGreaterEqual(share_equal(a, b), 0.999, f"{a.name} against {b.name}")

        def check(path, folder):
            names = [g.get("name", "") for g in ET.parse(path).iter("objectgroup")]
            hidden = [word for name in names if name for word in ("--hide-layer", name)]

            def rasterize(source, picture):
                run_tiled("tmxrasterizer", "--no-smoothing", *hidden, source, picture, home=folder)

            rasterize(path, folder / "tiled.png")
            self.cli("render", path, folder / "ours.png", "--no-objects")
            assert_alike(folder / "ours.png", folder / "tiled.png")

            # Tiled 1.8 cannot write JSON for an object reference inside a class value.
            root = ET.parse(path).getroot()
            if root.find(".//property//property[@type='object']") is None:
                run_tiled("tiled", "--export-map", "json", path, folder / "tiled.tmj", home=folder)
                self.cli("render", folder / "tiled.tmj", folder / "json.png", "--no-objects")
                assert_alike(folder / "json.png", folder / "ours.png")

            # Nor does it read from JSON that an image layer repeats, though it writes that.
            repeating = root.findall(".//*[@repeatx='1']") + root.findall(".//*[@repeaty='1']")
            if repeating:
                hidden += [word for e in repeating for word in ("--hide-layer", e.get("name"))]
                rasterize(path, folder / "tiled.png")
            self.cli("convert", path, folder / "ours.tmj")
            rasterize(folder / "ours.tmj", folder / "json.png")
            assert_alike(folder / "json.png", folder / "tiled.png")

        self.for_each(check, [path for path in self.maps() if not is_newer_than_tiled(path)])


if __name__ == "__main__":
    unittest.main()
