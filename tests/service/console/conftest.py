import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.processes import PATIENCE_SECONDS

PATIENCE_MILLISECONDS = 1000 * PATIENCE_SECONDS / 3


# Not for the session: while Playwright runs, its event loop keeps any other from starting.
@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        context = launched.new_context(locale="en-GB", timezone_id="Europe/Paris")
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        yield context
        launched.close()


@pytest.fixture
def page(browser):
    """A tab. A script's error in it, or a breach of its security policy, fails the test."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    # Playwright does not wait for the browser to start intercepting, so a key could outrun that.
    page.on("filechooser", lambda _: None)
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def visit(page, gallery):
    """Opens one of the console's pages on the test's gallery."""
    name = gallery.base_url.path.split("/")[-2]
    return lambda place: page.goto(str(gallery.base_url.join(f"/#/{name}/{place}")))


@pytest.fixture
def enroll_vectors(gallery, model):
    """Enrolls crops with no image. Those of one `person` are alike, and others are not."""

    def vector(person):
        return [0] * person + [1] + [0] * (model.dimensions - person - 1)

    def enroll(*crops):
        sent = [{"embedding": vector(crop.pop("person", n))} | crop for n, crop in enumerate(crops)]
        return gallery.post("crops", json={"crops": sent}).raise_for_status().json()["crops"]

    return enroll
