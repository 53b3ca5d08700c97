"""Opens the HTML report in headless Chromium, and works its controls from a script appended to the page."""

import html
import json
import os
import re
import shutil
import subprocess

from program import ProgramTest, floats, release_only

PROBE = """<script>
const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
const click = (selector, text) => [...document.querySelectorAll(selector)].find((n) => n.textContent === text).click();
(async () => { %s })().then((result) => { document.title = JSON.stringify(result); });
</script>"""


@release_only
class Page(ProgramTest):
    def in_browser(self, script, *arguments, width=1100):
        page = self.aaslint(*arguments, "--format=html", code=(0, 1))
        self.write("page.html", page.replace("</body>", PROBE % script + "</body>"))
        command = [shutil.which("chromium") or "chromium", "--headless", "--disable-gpu", "--disable-quic"]
        command += ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
        command += [f"--user-data-dir={self.folder / 'browser'}", f"--window-size={width},900"]
        command += ["--no-sandbox"] if os.geteuid() == 0 else []
        command += ["--virtual-time-budget=5000", "--dump-dom", (self.folder / "page.html").as_uri()]
        dom = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
        return json.loads(html.unescape(re.search("<title>(.*?)</title>", dom).group(1)))

    def test_one_avatar_shows_its_menu_as_text_and_the_cap_where_it_falls(self):
        name = "</script><img src=x onerror=alert(1)>"
        menu = {"F0": "Slider", name: "Toggle", "Gone": "Toggle"}
        script = """
            const [track, cap] = [".track", ".cap"].map((name) => document.querySelector(name).getBoundingClientRect());
            return [texts(".control b"), texts(".control .mark"), document.images.length,
                    Math.round(100 * (cap.right - track.left) / track.width), texts("h2").length,
                    document.documentElement.scrollWidth <= innerWidth];"""
        result = self.in_browser(script, self.describe(floats(124, "F") | {name: "int"}, menu), width=500)
        self.assertEqual(result, [["Gone", name, "F0"], ["✕ dead", "▲ local only", "✓ working"], 0, 80, 6, True])

    def test_the_parameter_table_sorts_and_filters(self):
        script = """
            const names = () => texts("section:last-child td:first-child");
            const seen = [names()];
            click("th button", "Name"); seen.push(names());
            click("th button", "Name"); seen.push(names());
            const search = document.querySelector("input"); search.value = "AT"; search.oninput(); seen.push(names());
            const status = document.querySelector("select"); status.value = "local"; status.onchange();
            seen.push(names());
            return seen;"""
        result = self.in_browser(script, self.describe({"Hat": "bool", "#cat": "int", "Dog": "int"}))
        wanted = [["Hat", "#cat", "Dog"], ["#cat", "Dog", "Hat"], ["Hat", "Dog", "#cat"], ["Hat", "#cat"], ["#cat"]]
        self.assertEqual(result, wanted)

    def test_many_avatars_start_with_an_overview(self):
        script = """
            const overview = texts("td a");
            click("td a", "two");
            await new Promise((resolve) => addEventListener("hashchange", resolve));
            return [overview, texts("h1")];"""
        files = [self.describe({}, file=f"{name}.json") for name in ("one", "two")]
        self.assertEqual(self.in_browser(script, *files), [["one", "two"], ["two"]])
