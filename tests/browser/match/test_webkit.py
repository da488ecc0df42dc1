"""A match in Safari's engine."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


# Selenium's own WebKitGTK class calls something that Selenium has deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
def test_a_match_plays_in_webkit_with_its_script_and_its_replay(webkit, make_app, serve):
    def wait_for(text):
        patient = WebDriverWait(webkit, 60, 0.05, [StaleElementReferenceException])
        patient.until(lambda _: text in webkit.find_element(By.TAG_NAME, "main").text)
        patient.until(
            lambda _: webkit.find_elements(By.CSS_SELECTOR, ".scripted:not(.paused, .busy)")
        )

    def press(selector):
        webkit.find_element(By.CSS_SELECTOR, selector).click()

    webkit.get(serve(make_app([9, 9, 4, 7] + [7, 2] * 4)))
    wait_for("How many rounds")
    press(".start .primary")
    wait_for("Round 1 of 5")
    webkit.execute_script("window.samePage = true")
    press(".chip-25")
    press("#action")
    wait_for("Roll another 9 before a 7")
    press(".shortcuts :last-child")
    wait_for("Odds of $100 pay $150.")
    press("#action")
    wait_for("You lead by $195.")
    press(".options summary")
    press("[value=finish-game]")
    wait_for("You finished $375 ahead of me")
    assert webkit.execute_script("return window.samePage")
