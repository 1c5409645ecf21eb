"""A short game in Firefox, through Selenium, since Playwright drives only its own build of it."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from config.local.binaries import from_conda_forge
from tests.browser.helpers import NEXT_BUTTON, OVERLAPS, PATIENCE_MS

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox():
    found = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if not found:
        pytest.skip("Install Firefox, or set FIREFOX to its path.")
    options = webdriver.FirefoxOptions()
    options.binary_location = found
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("network.proxy.type", 0)
    with ThreadPoolExecutor() as apart:  # Playwright's event loop may be running in this thread.
        program = apart.submit(from_conda_forge, "geckodriver", "geckodriver").result()
    program /= "geckodriver"
    with webdriver.Firefox(options, webdriver.FirefoxService(str(program))) as driver:
        yield driver


def test_a_game_its_replay_and_its_dice_check(firefox, live_stack):
    wait = WebDriverWait(firefox, PATIENCE_MS / 1000, 0.1, [StaleElementReferenceException])

    def find(xpath):
        return wait.until(lambda _: firefox.find_element(By.XPATH, xpath))

    def press(name):
        ready = "[not(@aria-disabled='true')][self::a or self::button]"
        find(f"//*[.='{name}' or @aria-label='{name}']{ready}").click()

    firefox.get(live_stack.url)
    press("Play the computer")
    find("//fieldset[legend='Starting dice']//input[@value='1']").click()
    press("Start game")
    find("//*[@class='hand']/button")
    assert firefox.execute_script(f"return ({OVERLAPS})()") == []

    def take_a_step(_):
        # The guard's wait is real here, so Sixes is offered a moment before Challenge is.
        match firefox.execute_script(f"return ({NEXT_BUTTON})()"):
            case "Sixes" if not firefox.find_elements(By.CSS_SELECTOR, ".call-list li"):
                press("Sixes")
                press("Make call")
            case "Challenge & reveal" as button:
                press(button)
        return firefox.find_elements(By.CSS_SELECTOR, ".winner")

    [winner] = wait.until(take_a_step)
    assert winner.text in ("You won!", "CPU 1 won!")
    press("Replay")
    find("//*[@class='commentary-head'][starts-with(., 'Round 1.')]")
    press("Dice check")
    find("//h2[.='The dice check out']")
