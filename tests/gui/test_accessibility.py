"""Every control of the window and its dialogs has a name, as AT-SPI reports it.

Having opened them all, it quits, so that LeakSanitizer judges them too.
"""

import re
import unittest

from harness import GuiTest

CONTROLS = {"push button", "toggle button", "check box", "radio button", "text", "entry"}
CONTROLS |= {"combo box", "spin button", "slider", "list", "list box", "table", "tree table"}

# GTK 4.8 names a widget that has no label after its type.
UNNAMED = re.compile(r"((Gtk|Adw|Sc)[A-Z]\w+)?")


def find_unnamed(node, path):
    """The parts of a named control, such as a spin button's arrows, are the toolkit's affair."""
    role = node.getRoleName()
    if role not in CONTROLS:
        for child in node:
            if child is not None and not node.name.startswith("AdwTabBar"):
                yield from find_unnamed(child, f"{path}/{node.name}")
    elif UNNAMED.fullmatch(node.name):
        yield f"{path}/{node.name} ({role})"


class Accessibility(GuiTest):
    def check(self, sample, dialogs):
        app = self.start(settings={"launched": "true"}, finds_leaks=True)
        app.action("open-sample", repr(sample))
        app.wait_for_page()
        unnamed = list(find_unnamed(app.find(app.title()), ""))
        for action in dialogs:
            app.action(action)
            app.wait(lambda: app.title() and "Starchart" not in app.title(), action)
            unnamed += find_unnamed(app.find(app.title()), action)
            app.key("Escape")
            app.wait_for_title("Starchart")
        self.assertFalse(unnamed, "\n" + "\n".join(unnamed))
        app.quit()

    def test_star_page(self):
        dialogs = ["search-systems", "map-properties", "new-fleet", "rules", "settle-battle"]
        self.check("campaign.starchart", dialogs + ["accounts", "generate"])

    def test_tile_page(self):
        self.check("deep-space.tmx", ["new-tile-map", "map-properties"])


if __name__ == "__main__":
    unittest.main()
