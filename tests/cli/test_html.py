"""Works the HTML report as a creator would, with real clicks and keys."""

import re
import subprocess

from browser import BrowserTest
from program import COMMAND, floats, release_only
from selenium.webdriver import Keys
from unity_files import Control

MARKUP = "</script><img src=x onerror=alert(1)>"
CLIPPED = """[...document.querySelectorAll("main *, dialog *, header *")].filter((node) =>
    node.getBoundingClientRect().right > document.documentElement.clientWidth + 1).map((node) => node.outerHTML)"""


@release_only
class OneAvatar(BrowserTest):
    def setUp(self):
        super().setUp()
        declared = floats(60, "FT/") | floats(63) | {"Hair Tint ": "float", "Hat": "bool"}
        controller = self.project.controller("Fox.controller", declared)
        for name in declared:
            controller.state(f"{name} on", [(name, "if", 0) if name == "Hat" else (name, ">", 0.5)])
        menu = [Control("F0"), Control("Hair Tint ", "Slider", label="Mane colour"), Control("Gone", label=MARKUP)]
        self.prefab = self.project.avatar("Fox", controller, menu)

    def test_controls_slices_and_advice_lead_to_their_answers(self):
        self.open("P")
        self.assertEqual(self.texts(".control b"), [MARKUP, "Mane colour", "F0"])
        self.assertEqual(self.texts(".control .mark"), ["✕ dead", "▲ local only", "✓ working"])
        self.assertEqual(self.evaluate("document.images.length"), 0)
        track, cap = self.find("#budget .track").rect, self.find(".cap").rect
        self.assertEqual(round(100 * (cap["x"] + cap["width"] - track["x"]) / track["width"]), 81)

        self.find(".control.warn").click()
        for phrase in ("needs 32 bits", "was full before its turn", 'layer "Base"', "Fox.controller:"):
            self.assertIn(phrase, self.texts("dialog")[0])
        self.assertEqual(len(self.texts("dialog .part .space")), 2)
        self.page.back()
        self.assertFalse(self.find("dialog").is_displayed())

        self.find("a.slice").send_keys(Keys.ARROW_RIGHT)
        self.page.switch_to.active_element.send_keys(Keys.ENTER)
        self.assertEqual(self.texts("#detail-title"), ["FT/1"])
        self.press("Next →")
        self.assertEqual(self.texts("#detail-title"), ["FT/2"])
        self.page.switch_to.active_element.send_keys(Keys.ESCAPE)
        self.assertEqual(self.evaluate("document.activeElement.ariaLabel"), "FT/1: 32 bits")

        self.assertNotIn("aaslint plan", self.texts("main")[0])
        self.press("The plan")
        self.assertLess(self.evaluate("document.getElementById('plan').getBoundingClientRect().top"), 100)
        blocks = re.findall(r"(?m)^ +\d+\. \S+", self.aaslint("plan", "P"))
        self.assertEqual([title.split()[:2] for title in self.texts("#plan h3")], [block.split() for block in blocks])
        self.assertEqual(self.texts("#plan code"), [])
        self.assertIn("the avatar fits", self.texts("#plan .outcome")[0])

    def test_search_knows_labels_and_forgives_spaces(self):
        self.open("P")
        for words in ("manecolour", " TINT  hair"):
            self.find("#search").send_keys(Keys.CONTROL, "a")
            self.find("#search").send_keys(words)
            self.assertEqual(self.texts(".control b, #parameters td a"), ["Mane colour", "Hair Tint "])
        self.page.back()
        self.assertEqual(len(self.texts("#parameters td a")), 126)

    def test_narrow_screens_high_contrast_and_print_lose_nothing(self):
        self.emulate(360, forced_colors="active")
        self.open("P")
        self.assertEqual(self.evaluate(CLIPPED), [])
        colour = "getComputedStyle(document.querySelector('%s')).backgroundColor"
        self.assertNotEqual(self.evaluate(colour % "a.slice"), self.evaluate(colour % "#budget .track"))
        self.assertIn("Show more", self.texts("#findings")[0] + self.texts("#plan")[0])
        self.evaluate("addEventListener('beforeprint', () => window.printed = document.body.innerText)")
        self.page.print_page()
        self.assertNotIn("Show more", self.evaluate("printed"))
        self.assertEqual(self.evaluate("getComputedStyle(document.querySelector('a.slice')).printColorAdjust"), "exact")
        self.find(".control.bad").click()
        self.assertEqual(self.evaluate(CLIPPED), [])

    def test_an_incomplete_avatar_makes_no_claim(self):
        controller = self.project.controller("Cat.controller", {"Hat": "bool", "Spare": "float", "#Own": "int"})
        controller.state("On", [("Hat", "if", 0)])
        prefab = self.project.avatar("Cat", controller, [Control("Hat")])
        prefab.component(prefab.root, "CVRFury")
        prefab.save()
        self.open("P/Assets/Cat.prefab", "--with", self.describe({"New": "int"}))
        self.assertEqual(self.texts(".verdict .mark, .control .mark"), ["? incomplete", "? unknown"])
        self.assertNotRegex(self.find("main").text, r"✓|\bok\b|[Ii]t fits(?! is unknown)|\d free|working|Others see")

    def test_a_plan_says_when_the_steps_shown_are_not_enough(self):
        self.open("P")
        self.assertNotIn("not enough", self.texts("#plan")[0])
        self.page.get(self.page.current_url + "#more-plan=1")
        self.until(lambda: "The steps shown are not enough" in self.texts("#plan")[0])

    def test_the_budget_is_coloured_by_add_on_and_answers_with(self):
        self.open(self.describe(floats(2)), "--with", self.describe({"Wing": "int"}, file="wings.json"))
        self.assertIn("+32 bits on the avatar's own 64, so it fits", self.find("#budget").text)
        self.find("#pick-colour").send_keys("add")
        hues = self.evaluate("[...document.querySelectorAll('a.slice')].map((node) => node.classList[1])")
        self.assertEqual(hues, ["hue0", "hue0", "hue1"])


@release_only
class Places(BrowserTest):
    def top_row(self):
        self.until(lambda: "at=" in self.page.current_url)
        return self.evaluate("document.elementFromPoint(300, 100).closest('tr').id")

    def test_a_batch_starts_with_the_worst_and_keeps_its_choices(self):
        self.describe({}, file="all/fine.aas.json")
        self.describe({}, {"Hat": "Toggle"}, file="all/broken.aas.json")
        self.describe(floats(101), file="all/over.aas.json")
        self.describe({"isLocal": "bool"}, file="all/warned.aas.json")
        self.open("all")
        self.assertEqual(self.texts("td a"), ["over", "broken", "warned", "fine"])
        self.assertEqual(self.texts("tbody tr:first-child .number"), ["1", "0", "3232"])
        self.press("Name")
        self.find("#pick-verdict").send_keys("problems")
        self.press("over")
        self.assertEqual(self.texts("h1"), ["over"])
        self.describe({}, {"Hat": "Toggle"}, file="all/added.aas.json")
        self.report("all")
        self.page.refresh()
        self.assertEqual(self.texts("h1"), ["over"])
        self.page.back()
        self.until(lambda: self.texts("td a") == ["added", "broken", "over"])
        self.find("#search").send_keys("hat")
        self.assertEqual(self.texts("td a"), ["added", "broken"])

    def test_the_place_survives_a_longer_report(self):
        self.open(self.describe(floats(90)))
        self.evaluate("scrollTo(0, 2000)")
        row = self.top_row()
        self.report(self.describe(floats(9, "New") | floats(90), {"Gone": "Toggle"}))
        self.page.refresh()
        self.assertEqual(self.top_row(), row)

    def test_a_live_page_follows_its_file_in_place(self):
        command = [*COMMAND, self.describe(floats(90)), "--watch", "--output=live.html"]
        watcher = self.enterContext(
            subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        )
        self.addCleanup(watcher.terminate)
        self.addCleanup(self.page.get, "about:blank")
        self.until((self.folder / "live.html").exists)
        self.page.get((self.folder / "live.html").as_uri())
        self.evaluate("scrollTo(0, 2000)")
        row, steps = self.top_row(), self.evaluate("history.length")
        self.evaluate("document.getElementById('search').focus({preventScroll: true})")
        self.describe(floats(20, "New") | floats(90))
        self.until(lambda: "320 over" in self.texts(".figure")[0])
        self.assertEqual(self.top_row(), row)
        self.assertEqual(self.evaluate("[history.length, document.activeElement.id]"), [steps, "search"])
