"""The table, inspector, filter and Edit menu of a star map, in the real window."""

import shutil
import unittest
import xml.etree.ElementTree as ElementTree

from harness import ROOT, GuiTest


class StarPanelsTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "rim.starchart"
        shutil.copy(ROOT / "tests/star/io/fixtures/version-1.starchart", self.file)
        self.app = self.start(self.file)
        self.app.wait_for_page()

    def save(self):
        before = self.file.read_bytes()
        self.app.action("save")
        self.app.wait(lambda: self.file.read_bytes() != before, "the file to be saved")
        root = ElementTree.parse(self.file).getroot()
        return root, [system.attrib for system in root.iter("system")]

    def answer(self, action, title, text):
        self.app.action(action)
        self.app.wait_for_title(title)
        self.app.type(text)
        self.app.key("Return")
        self.app.wait_for_title("rim")

    def type_in(self, name, text):
        self.app.press(name, "text")
        self.app.key("ctrl+a")
        self.app.type(text)

    def test_inspector_edits_what_the_table_selects(self):
        self.app.action("show-systems")
        self.app.type("kruger")
        self.app.find("1 of 3 systems")
        self.app.key("Return")
        self.type_in("Stockpile", "many")
        self.app.key("Return")
        self.app.key("Tab", "Tab", "Tab", "Tab", "Tab", "Tab")
        self.app.type("<ambush>")
        self.type_in("Production", "77")

        _, systems = self.save()
        self.assertEqual(systems[1]["production"], "77")
        self.assertEqual(systems[1]["referee-notes"], "<ambush>")
        self.assertNotIn("stockpile", systems[1])

    def test_ctrl_click_in_the_table_adds_a_row(self):
        x, y, _, height = self.app.extents(self.app.find("Find in Table"))
        first_row = y + height + 46
        self.app.click(x + 80, first_row)
        self.app.click(x + 80, first_row + 42, hold="ctrl")
        self.app.key("Delete")
        self.assertEqual([system["name"] for system in self.save()[1]], ["Krüger 60"])

    def test_filter_select_change_paste_and_connect(self):
        self.app.action("show-filter")
        self.type_in("Distance", "13.1")
        self.app.find("2 of 3 systems")
        self.app.action("select-filtered")
        self.answer("change-systems", "Change 2 Systems", "\t\t55")
        self.app.action("copy")
        self.app.action("paste")
        self.app.find("4 of 5 systems")
        self.app.action("select-none")
        self.answer("connect-systems", "Connect Systems", "1")
        self.answer("add-system", "Add System", "Haven")

        root, systems = self.save()
        self.assertEqual(
            [(system["name"], system.get("production")) for system in systems],
            [("Sol", "55"), ("Krüger 60", "-5"), ("Gl 234, B", "55")]
            + [("Sol", "55"), ("Gl 234, B", "55"), ("Haven", None)],
        )
        self.assertEqual(systems[3]["notes"], "Home.\nTwo lines.")
        lanes = [(lane.get("from"), lane.get("to")) for lane in root.iter("lane")]
        self.assertEqual(lanes, [("1", "2"), ("1", "9"), ("2", "7"), ("7", "10")])


if __name__ == "__main__":
    unittest.main()
