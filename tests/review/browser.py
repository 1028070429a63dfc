"""Chromium and Firefox without a network, driven as a person would drive them."""

import os
import shutil
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest import mock

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

DESKTOP = (1360, 990)
_CHROMIUM = [
    *("--headless", "--disable-gpu", "--no-first-run", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND",
    *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
]
_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
}
_DRAWN = """
const done = arguments[0];
const isDrawn = () => document.querySelector("[aria-busy=false]");
const look = () => isDrawn() ? done(performance.now() - start) : wait();
const wait = () => requestAnimationFrame(() => setTimeout(look));
wait();
"""


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise FileNotFoundError(f"{names[-1]} is not installed. Run .ci/install-browser.")


def _driver(name):
    """With both paths given, Selenium does not start its manager, which downloads programs."""
    if name == "chromium":
        options = webdriver.ChromeOptions()
        # GitHub's runners have both, and their driver is the one for Chrome.
        options.binary_location = _program("google-chrome", "chromium")
        options.arguments.extend(_CHROMIUM)
        return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.preferences.update(_FIREFOX)
    options.enable_bidi = True
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


@contextmanager
def started(name):
    direct = {key: value for key, value in os.environ.items() if not key.upper().endswith("_PROXY")}
    with mock.patch.dict(os.environ, direct | {"SE_OFFLINE": "true"}, clear=True):
        driver = _driver(name)
    try:
        yield Browser(driver)
    finally:
        with suppress(WebDriverException):
            driver.close()  # Or `quit` may wait ten seconds for Firefox's socket.
        driver.quit()


class Browser:
    """Each action waits until the page has drawn its result."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, page, address="", size=DESKTOP):
        self.driver.get("about:blank")
        # A window cannot be made as narrow as a phone, but its viewport can.
        viewport = {"width": size[0], "height": size[1]}
        if self.driver.name == "firefox":
            window = self.driver.current_window_handle
            self.driver.browsing_context.set_viewport(context=window, viewport=viewport)
        else:
            metrics = viewport | {"deviceScaleFactor": 1, "mobile": False}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.get(Path(page).absolute().as_uri() + address)
        self.settle()

    def settle(self, script=""):
        """Runs `script`, and gives the milliseconds until the page has drawn its result."""
        return self.driver.execute_async_script(
            f"const start = performance.now(); {script};{_DRAWN}"
        )

    def until(self, condition):
        WebDriverWait(self.driver, 30, 0.02).until(lambda _: condition())

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def shown(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].filter(e => e.offsetParent)"
        return self.run(script, selector)

    def texts(self, selector):
        return self.run("return arguments[0].map(e => e.textContent.trim())", self.shown(selector))

    def click(self, selector, index=0):
        self.shown(selector)[index].click()
        self.settle()

    def press(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()
        self.settle()

    def travel(self, distance):
        """Back or forward in the history."""
        before = self.address
        self.run("history.go(arguments[0])", distance)
        self.until(lambda: self.address != before)
        self.settle()

    def has_focus(self, selector):
        return self.run("return document.activeElement.matches(arguments[0])", selector)

    def in_sight(self, selector):
        box = self.run("return arguments[0].getBoundingClientRect()", self.shown(selector)[0])
        return box["top"] >= 0 and box["bottom"] <= self.run("return innerHeight")

    @property
    def address(self):
        return self.run("return location.hash")

    @property
    def overflow(self):
        return self.run("const e = document.documentElement; return e.scrollWidth - e.clientWidth")
