"""A real server and a real Chromium, shared by the browser tests."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.servers import PATIENCE_SECONDS, running_tutor
from tests.browser.static import PATH, FileServer, build_site
from tests.browser.webdriver import BROWSERS, driving

CHROMIUMS = (
    "chromium-headless-shell",  # The quickest: it builds no window for each profile.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# Unlike 127.0.0.1, a name is no secure context, just as when a phone reaches a laptop.
PLAIN_HOST = "tutor.test"
ON_SITE = os.environ.get("TUTOR_HOST") == "site"  # `make test-site`
SAMPLES = Path(__file__).parents[1] / "samples"


def pytest_collection_modifyitems(items):
    if ON_SITE:  # The others would only repeat `make test`.
        items[:] = [item for item in items if "app_url" in item.fixturenames]


@pytest.fixture(autouse=True)
def patience(request):
    """In milliseconds. On the site, each load starts Python, with its share of the cores."""
    milliseconds = PATIENCE_SECONDS * (4000 if ON_SITE or "site" in request.fixturenames else 1000)
    expect.set_options(timeout=milliseconds)
    return milliseconds


@pytest.fixture(scope="session")
def browser():
    executable = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if executable is None:
        message = "Browser tests need Chromium on the PATH."
        if os.environ.get("CI"):
            pytest.fail(message)
        pytest.skip(message)
    with sync_playwright() as playwright:
        hosts = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"
        chromium = playwright.chromium.launch(
            executable_path=executable, args=[hosts, "--no-proxy-server"]
        )
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """`digimon-tutor serve`, with `.url`, `.process` and `.log()`."""
    with running_tutor(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def named_server(browser, tmp_path_factory):
    """As behind a proxy, so that it answers to PLAIN_HOST."""
    env = {**os.environ, "DIGIMON_TUTOR_SHARED": "1"}
    with running_tutor(tmp_path_factory.mktemp("named"), env=env) as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder to serve, with the static site under PATH. It has a teacher's lesson."""
    if not shutil.which("npm") and not os.environ.get("CI"):
        pytest.skip("Building the site needs Node.js.")
    root, lessons = tmp_path_factory.mktemp("www"), tmp_path_factory.mktemp("lessons")
    shutil.copy(SAMPLES / "lesson-v1.yaml", lessons)
    build_site(root / PATH, "--lessons", lessons)
    return root


@pytest.fixture(params=BROWSERS)
def driver(request, tmp_path):
    """Firefox, and then WebKit. Mark the test `other_browsers`."""
    with driving(request.param, tmp_path) as running:
        yield running


@pytest.fixture
def problems():
    """What went wrong in the browser. A test that provokes something clears it."""
    return []


@pytest.fixture
def open_page(browser, problems, patience):
    """Opens a URL in a fresh browser profile. Console errors and other hosts fail the test."""
    contexts = []

    def open_(url, *, width=1280, lang="en", fake_clock=False, **options):
        size = {"width": width, "height": 844 if width < 600 else 800}
        options = {"has_touch": width < 600, "reduced_motion": "reduce", **options}
        context = browser.new_context(viewport=size, locale=lang, **options)
        contexts.append(context)
        context.set_default_timeout(patience)
        own_hosts = ("", urlsplit(url).netloc)

        def check_host(request):
            if urlsplit(request.url).netloc not in own_hosts:
                problems.append(f"asked another host: {request.url}")

        context.on("request", check_host)
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on("console", lambda line: line.type == "error" and problems.append(line.text))
        if fake_clock:
            context.clock.install()
        page = context.new_page()
        page.goto(url)
        return page

    yield open_
    found = list(problems)
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # Leaving a page ends its kernel.
        context.close()
    assert not found


@pytest.fixture
def app_url(request):
    """Voilà's address, or the site's."""
    if ON_SITE:
        with FileServer(request.getfixturevalue("site")) as files:
            yield files.url
        return
    server = request.getfixturevalue("server")
    logged_before = len(server.log())
    yield server.url
    print(server.log()[logged_before:])  # pytest shows this when the test fails.


@pytest.fixture
def open_app(app_url, open_page, request):
    """`open_app("?page=play", width=390, lang="de")`; `lang` is the browser's language."""

    def open_(query="", *, plain_http=False, **options):
        url = app_url
        if plain_http:
            url = url if ON_SITE else request.getfixturevalue("named_server").url
            url = url.replace("127.0.0.1", PLAIN_HOST)
        page = open_page(url + query, **options)
        page.locator("main .dt-panel").first.wait_for()
        return page

    return open_
