"""Firefox and WebKit through WebDriver. `make test-browsers` runs the tests that use them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.browser.servers import PATIENCE_SECONDS, free_port, listening

BROWSERS = ("firefox", "webkit")


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH. docs/changing/site.md lists what to install."
    return found


@contextmanager
def driving(name, folder):
    """A Selenium driver, whose `find_element` waits."""
    from selenium import webdriver
    from selenium.webdriver.common.options import ArgOptions
    from selenium.webdriver.remote.client_config import ClientConfig

    port = free_port()
    if name == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr", "firefox")
        options.add_argument("-headless")
        command = [program("geckodriver"), f"--port={port}"]
    else:
        options = ArgOptions()
        command = [program("WebKitWebDriver"), f"--port={port}"]
    with _display() as env, listening(command, folder, port, env) as server:
        # By default, Selenium gives up on a command sooner than `find_element` does.
        client = ClientConfig(server.url.rstrip("/"), timeout=5 * PATIENCE_SECONDS)
        driver = webdriver.Remote(client.remote_server_addr, options=options, client_config=client)
        try:
            driver.implicitly_wait(4 * PATIENCE_SECONDS)
            yield driver
        finally:
            driver.quit()


@contextmanager
def _display():
    """WebKitGTK can't run headless."""
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            # With no GPU, compositing takes the time that Python needs to start.
            yield {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        finally:
            screen.terminate()
