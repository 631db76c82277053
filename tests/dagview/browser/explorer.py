"""Drives the explorer's page in headless Chromium, as a reader does."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait


class Explorer:
    def __init__(self, downloads):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for switch in (
            "headless",
            "disable-gpu",
            "disable-quic",
            "disable-background-networking",
            "disable-component-update",
            "disable-dev-shm-usage",
            "window-size=1500,1040",
        ):
            options.add_argument("--" + switch)
        if os.geteuid() == 0:  # Chromium's sandbox refuses root.
            options.add_argument("--no-sandbox")
        options.add_experimental_option(
            "prefs", {"download.default_directory": str(downloads)}
        )
        service = Service(shutil.which("chromedriver"))
        self.browser = webdriver.Chrome(service=service, options=options)

    def wait(self, condition):
        return WebDriverWait(self.browser, 30, 0.01).until(lambda _: condition())

    def settle(self):
        self.wait(lambda: self.all("body[aria-busy=false]"))

    def open(self, folder, view=""):
        self.visit(f"{(Path(folder) / 'index.html').resolve().as_uri()}#{view}")

    def visit(self, address):
        self.browser.get("about:blank")
        self.browser.get(address)
        self.settle()

    def address_at_rest(self):
        """The address follows a moving picture a moment late."""
        script = "setTimeout(() => arguments[0](location.href), 200)"
        return self.browser.execute_async_script(script)

    def errors(self):
        return [entry["message"] for entry in self.browser.get_log("browser")]

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        script = (
            "return [...document.querySelectorAll(arguments[0])]"
            ".map(e => e.textContent.replace(/\\s+/g, ' ').trim())"
        )
        return self.browser.execute_script(script, selector)

    def text(self, selector):
        return "\n".join(self.texts(selector))

    def find(self, selector, text=""):
        """The first match whose text holds `text`."""
        found = [i for i, own in enumerate(self.texts(selector)) if text in own]
        assert found, f"no {selector} with '{text}' in {self.texts(selector)}"
        return self.all(selector)[found[0]]

    def actions(self):
        return ActionChains(self.browser, duration=0)

    def click(self, selector, text=""):
        self.find(selector, text).click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.actions().send_keys(key).perform()
            self.settle()

    def choose(self, menu, text):
        Select(self.find(menu)).select_by_visible_text(text)
        self.settle()

    def step(self):
        return self.text("#purpose b")
