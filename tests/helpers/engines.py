"""WebKit and Firefox, through their own drivers: Playwright can only drive builds of its own."""

import os
import shutil
import subprocess
import sys
import warnings
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.helpers.browser import MISFITS

PATIENCE = 45  # in seconds: a first stream can be very slow on a busy machine
# A live update may replace or move an element between finding it and using it.
PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.NoSuchFrameException,
)
FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((element) =>
  element.getClientRects().length && getComputedStyle(element).visibility === "visible"
  && !element.disabled && element.textContent.includes(text));"""


def program(*names):
    """Its full path, without which Selenium would try to download one."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} was not found.")
    return str(found)


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24"]
    command += ["-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home):
    driver = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    )
    options.add_argument("--automation")
    with virtual_display() as display:
        # With no graphics card, compositing in software would take most of the time.
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(
            driver, service_args=["--host=127.0.0.1"], env=_environment(home) | settings
        )
        # Selenium's own class for WebKit uses an argument that Selenium has deprecated.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            browser = webdriver.WebKitGTK(options, service)
        browser.command_executor.client_config.timeout = 2 * PATIENCE  # or it waits for ever
        with browser:
            yield browser


@contextmanager
def firefox(home):
    driver = program("geckodriver", Path(sys.prefix, "geckodriver/bin/geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(driver, env=_environment(home))
    with webdriver.Firefox(options, service) as browser:
        yield browser


def _environment(home):
    return os.environ | {"HOME": str(home), "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


class Window:
    """A browser's window on the server of tests/engines/watched.py. Each step waits its turn."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.run = browser.execute_script

    def until(self, reached, what):
        wait = WebDriverWait(self.browser, PATIENCE, 0.05, PASSING)
        try:
            return wait.until(lambda _: reached())
        except exceptions.TimeoutException:
            shown = self.browser.find_element(By.TAG_NAME, "body").text
            pytest.fail(f"Never came: {what}\n{self.faults()}\n{shown}")

    def open(self, path, size=None):
        if size:
            self.resize(*size)
        self.run("document.left = true")
        self.browser.get(self.server.url + path)
        # WebKit's driver may answer before the page's scripts have run.
        loaded = "return !document.left && document.readyState === 'complete'"
        self.until(lambda: self.run(loaded), path)

    def resize(self, width, height):
        """The page's size, as far as the window can go: neither gets as narrow as a phone."""
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(max(500, width + frame[0]), height + frame[1])

    def find(self, selector, text=""):
        return self.until(lambda: self.run(FIND, selector, text), f"{selector} {text}")

    def gone(self, selector):
        self.until(lambda: not self.run(FIND, selector, ""), f"the end of {selector}")

    def connected(self):
        self.find("body[data-connected]")

    def tap(self, selector, text=""):
        def tapped():
            if element := self.run(FIND, selector, text):
                # Clear of the bars that stick to the edges, and never half of a double tap.
                self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
                self.run("sessionStorage.removeItem('last-tap')")
                element.click()
            return element

        self.until(tapped, f"a tap on {selector} {text}")

    def type(self, selector, keys):
        self.find(selector).send_keys(keys)

    def misfits(self):
        self.run("return document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        # watch.js takes checkVisibility away.
        shim = "Element.prototype.checkVisibility = function () { return this.getClientRects()[0] }"
        return self.run(f"{shim}; return ({MISFITS})()")

    def too_wide(self):
        return self.run("return document.documentElement.scrollWidth > innerWidth")

    def faults(self):
        """What watch.js has seen go wrong, on any page."""
        return self.run("return sessionStorage.faults ?? ''").splitlines()

    def forget(self):
        self.run("sessionStorage.clear(); localStorage.clear()")
        self.browser.delete_all_cookies()
