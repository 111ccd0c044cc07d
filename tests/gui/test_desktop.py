"""What the window offers around its documents: command search, earlier versions and the session."""

import os
import shutil
import threading
import unittest

from harness import SAMPLES, GuiTest

from gi.repository import Gio, GLib  # isort: skip (the harness starts the bus)

SESSION_MANAGER = "org.gnome.SessionManager"
SESSION_MANAGER_XML = f"""<node><interface name="{SESSION_MANAGER}">
  <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
    <arg type="u" direction="out"/></method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>"""
INHIBIT_LOGOUT = 1


class SessionManager(threading.Thread):
    """Stands in for GNOME's on the private bus, and keeps the flags of each inhibitor."""

    def __init__(self):
        super().__init__(daemon=True)
        self.inhibitors = {}
        self.context = GLib.MainContext()
        self.context.push_thread_default()
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )
        interface = Gio.DBusNodeInfo.new_for_xml(SESSION_MANAGER_XML).interfaces[0]
        self.bus.register_object("/org/gnome/SessionManager", interface, self.answer)
        Gio.bus_own_name_on_connection(self.bus, SESSION_MANAGER, 0)
        self.context.pop_thread_default()

    def run(self):
        GLib.MainLoop(self.context).run()

    def answer(self, bus, sender, path, interface, method, arguments, invocation):
        reply = None
        if method == "RegisterClient":
            reply = GLib.Variant("(o)", ["/org/gnome/SessionManager/Client1"])
        elif method == "Inhibit":
            cookie = len(self.inhibitors) + 1
            self.inhibitors[cookie] = arguments[3]
            reply = GLib.Variant("(u)", [cookie])
        else:
            del self.inhibitors[arguments[0]]
        invocation.return_value(reply)


class Desktop(GuiTest):
    def run_command(self, app, words):
        app.key("ctrl+shift+p")
        app.wait_for_title("Search Commands")
        app.type(words)
        app.key("Return")

    def add_system(self, app):
        app.action("add-system")
        app.wait_for_title("Add System")
        app.key("Return")
        app.wait_for_title("• ")

    def test_command_search_takes_several_words(self):
        app = self.start()
        app.wait_for_page()
        self.run_command(app, "deep space")
        app.wait_for_title("Deep Space")

    def test_untitled_documents_are_numbered(self):
        app = self.start(settings={"launched": "true"})
        for title in ("Untitled –", "Untitled 2 –", "Untitled 3 –"):
            app.action("new")
            app.wait_for_title(title)

    def test_earlier_version_opens_as_a_copy(self):
        path = self.folder / "war.starchart"
        shutil.copy(SAMPLES / "campaign.starchart", path)
        first = path.read_bytes()
        app = self.start(path)
        app.wait_for_page()
        self.add_system(app)
        app.key("ctrl+s")
        app.wait(lambda: app.title().startswith("war.starchart"), "the save")

        self.run_command(app, "earlier versions")
        app.wait_for_title("Earlier Versions")
        app.key("End", "Return")
        app.wait_for_title("war (")
        app.wait_for_page()
        app.key("ctrl+s")
        app.choose_file("Save As", self.folder / "copy.starchart")
        app.wait_for_title("copy.starchart")
        self.assertEqual((self.folder / "copy.starchart").read_bytes(), first)

    def test_logout_waits_while_work_is_unsaved(self):
        manager = SessionManager()
        self.addCleanup(manager.bus.close_sync)
        manager.start()
        app = self.start()
        app.wait_for_page()
        version = app.find("Star map").getApplication().get_toolkit_version()
        if int(version.split(".")[1]) >= 22:
            self.skipTest("this GTK asks a portal instead")
        self.assertFalse(manager.inhibitors)
        self.add_system(app)
        app.wait(lambda: list(manager.inhibitors.values()) == [INHIBIT_LOGOUT], "the inhibitor")
        app.key("ctrl+z")
        app.wait(lambda: not manager.inhibitors, "the inhibitor to go")


if __name__ == "__main__":
    unittest.main()
