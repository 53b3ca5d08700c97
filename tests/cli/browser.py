"""The base of the tests that open a report in headless Chromium, from a file:// address."""

import atexit
import os
import shutil
from functools import cache

from program import ProgramTest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait


@cache
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    for flag in [*flags.split(), "disable-sync", *(["no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    atexit.register(driver.quit)
    return driver


class BrowserTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.page = browser()
        self.emulate()

    def tearDown(self):
        self.assertEqual(self.page.get_log("browser"), [])

    def emulate(self, width=1100, **features):
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.page.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        listed = [{"name": name.replace("_", "-"), "value": value} for name, value in features.items()]
        self.page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": listed})

    def report(self, *arguments):
        self.aaslint(*arguments, "--output=report.html", code=(0, 1, 2))

    def open(self, *arguments):
        self.report(*arguments)
        self.page.get((self.folder / "report.html").as_uri())

    def find(self, selector):
        return self.page.find_element("css selector", selector)

    def press(self, text):
        self.page.find_element("xpath", f"(//a|//button)[normalize-space()='{text}']").click()

    def evaluate(self, expression):
        return self.page.execute_script(f"return {expression}")

    def texts(self, selector):
        return self.evaluate(f"[...document.querySelectorAll(`{selector}`)].map((node) => node.textContent)")

    def until(self, condition):
        WebDriverWait(self.page, 30, 0.05).until(lambda _: condition())
