"""Somebody at a browser that Selenium drives, who waits to see what each press does before the next."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver

from geoplay.atlas.maps import Map
from tests.browser.harness import eventually

T = TypeVar("T")

PATIENCE = 120
#: Any sooner, and the page would take a press for the echo of the last.
READING_SECONDS, HANDING_OVER_SECONDS = 0.55, 1.15
#: What a page answers while it is being redrawn or reloaded.
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    StaleElementReferenceException,
)
NOTE_ERRORS = """
window.thrown = [];
addEventListener("error", (event) => thrown.push(event.message));
addEventListener("unhandledrejection", (event) => thrown.push(String(event.reason)));
"""
TEXTS = "return [...document.querySelectorAll(arguments[0])].map((found) => found.textContent.trim())"
ATTRIBUTES = "return [...document.querySelectorAll(arguments[0])].map((el) => el.getAttribute(arguments[1]))"


class Person:
    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver

    def open(self, url: str) -> None:
        self.driver.get(url)
        self.driver.execute_script(NOTE_ERRORS)
        self.until(lambda: self.finds(".gp-app [data-act]") and not self.finds("#gp-loading, #gp-first"))

    def thrown(self) -> list[str]:
        return self.driver.execute_script("return window.thrown ?? []")

    def texts(self, selector: str) -> list[str]:
        """None are found in a page that is just reloading, for which Firefox answers with nothing."""
        return [" ".join(text.split()) for text in self.driver.execute_script(TEXTS, selector) or []]

    def attributes(self, selector: str, name: str) -> list[str]:
        return self.driver.execute_script(ATTRIBUTES, selector, name) or []

    def finds(self, selector: str) -> bool:
        return bool(self.texts(selector))

    def text(self) -> str:
        return " ".join(self.texts(".gp-app"))

    def until(self, seen: Callable[[], T | None]) -> T:
        def look() -> T | None:
            with suppress(*NOT_YET):
                return seen()

        try:
            return eventually(look, PATIENCE)
        except TimeoutError as late:
            late.add_note("The page says: " + self.driver.execute_script("return document.body.innerText"))
            raise

    def sees(self, words: str, within: str = ".gp-app") -> None:
        self.until(lambda: any(words in text for text in self.texts(within)))

    def toned(self, tone: str, map: Map) -> set[str]:
        numbers = self.attributes(f'.gp-place[data-tone="{tone}"]', "data-n")
        return {map.drawing.shapes[int(number)].code for number in numbers}

    def read(self, seconds: float = READING_SECONDS) -> None:
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        time.sleep(seconds)

    def click(self, selector: str) -> None:
        """What is still sliding into place is waited for, as a click would miss it."""

        def clicked() -> bool:
            for element in self.driver.find_elements(By.CSS_SELECTOR, selector)[:1]:
                before = element.rect
                self.read(0.05)
                if element.rect == before:
                    element.click()
                    return True
            return False

        self.until(clicked)

    def choose(self, name: str, value: str = "") -> None:
        """A radio button, or without a value a switch."""
        self.click(f'label:has(input[name="{name}"]' + (f'[value="{value}"])' if value else ")"))

    def press(self, act: str, value: str = "") -> None:
        button = f'button[data-act="{act}"]:enabled' + (f'[data-value="{value}"]' if value else "")
        self.until(lambda: self.finds(button))
        self.read(HANDING_OVER_SECONDS if self.finds(f"{button}[data-secret]") else READING_SECONDS)
        before = self.text()
        self.click(button)
        self.until(lambda: self.text() != before)

    def key(self, key: str) -> None:
        self.read()
        before = self.text()
        ActionChains(self.driver).send_keys(key).perform()
        self.until(lambda: self.text() != before)

    def say(self, text: str, hears: str) -> None:
        """Type with whatever has the focus, which had better be the text box."""
        self.until(
            lambda: self.driver.execute_script(
                "return document.activeElement.matches('gp-answer[open] input')"
            )
        )
        self.read(0)
        ActionChains(self.driver).send_keys(text + Keys.ENTER).perform()
        self.sees(hears)
