"""Exporting a tile map from the real window."""

import struct
import unittest

from harness import SAMPLES, GuiTest


class TileExportTest(GuiTest):
    def test_the_picture_has_the_size_that_the_dialog_states(self):
        app = self.start(SAMPLES / "planet-surface.tmx")
        app.key("ctrl+e")
        summary = app.find("pixels", "label", exact=False)
        sizes = [name for name in app.names() if "×" in name and name.endswith(" pixels")]
        self.assertEqual(len(sizes), 1, summary.name)
        app.press("Export…")
        out = self.folder / "map.png"
        app.choose_file("Export To", out)
        app.wait(out.exists, "the picture")
        width, height = struct.unpack(">II", out.read_bytes()[16:24])
        self.assertEqual(sizes[0], f"{width} × {height} pixels")

        app.action("export-poster")
        app.find("sheets", "label", exact=False)
        app.key("Escape")
        app.action("print")
        app.find("The whole map on one sheet")


if __name__ == "__main__":
    unittest.main()
