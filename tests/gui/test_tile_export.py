"""Exporting a tile map from the real window."""

import unittest
import xml.etree.ElementTree as ET

from harness import SAMPLES, GuiTest
from PIL import Image


class TileExportTest(GuiTest):
    def test_a_picture_from_the_keyboard(self):
        source, out = SAMPLES / "planet-surface.tmx", self.folder / "map.png"
        app = self.start(source)
        app.key("ctrl+e")
        app.wait_for_title("Export Map")
        app.key("alt+e")
        app.choose_file("Export To", out)
        app.wait(out.exists, "the picture")

        cells = ET.parse(source).getroot()
        with Image.open(out) as picture:
            expected = (48 * int(cells.get("width")), 48 * int(cells.get("height")))
            self.assertEqual(picture.size, expected)
            self.assertGreater(len(picture.getcolors(1 << 16)), 20)


if __name__ == "__main__":
    unittest.main()
