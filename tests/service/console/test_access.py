"""Keys, refusals, outages and the keyboard."""

import pytest
from playwright.sync_api import expect

from hpm_reid.index.database import Database
from hpm_reid.index.keys import Keys
from hpm_reid.model.figures import draw
from tests.service.calls import DEFAULT, KEY, enroll, frame, ok, refused
from tests.service.console.steps import cards, dialog, held, pick, press, upload, verdict

STORED = "async () => [localStorage.length, sessionStorage.length, await indexedDB.databases()]"


def tab_to(page, target):
    target.wait_for()
    for _ in range(30):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return
    pytest.fail("the Tab key never got there")


def test_a_key_opens_the_console_and_is_kept_nowhere(page, strict_server):
    http, asked = strict_server.http, []
    ok(http.post("/v1/galleries", json={"name": "locked"}))
    enroll(http, [1], "/v1/galleries/locked/crops")
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{http.base_url}/#/default/identities")
    key = page.get_by_label("Key")
    expect(key).to_be_focused()
    key.fill("wrong")
    key.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("key")
    key.fill(KEY)
    key.press("Enter")
    page.get_by_label("Gallery").select_option("locked")
    expect(page.get_by_role("link", name="figure-1").locator("img")).to_be_visible()
    assert page.evaluate(STORED) == [0, 0, []]
    assert page.context.cookies() == []
    assert not any(KEY in url for url in [*asked, page.url])
    assert all(url.removeprefix("blob:").startswith(str(http.base_url)) for url in asked)

    page.get_by_role("link", name="Search").click()
    pick(page, draw(1))
    expect(verdict(page)).to_have_text("Match: figure-1")
    press(page, "Lock")
    expect(page.locator("main img")).to_have_count(0)
    key.fill(KEY)
    key.press("Enter")
    expect(page.get_by_text("Drop or paste")).to_be_visible()
    ok(http.delete("/v1/galleries/locked"))


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
def test_a_key_that_may_only_search_one_gallery_still_searches(page, location, service):
    enroll(service.http, [1], f"{DEFAULT}/crops")
    with Database(location) as database:
        _, secret = Keys(database).create(["search"], ["default"])
    page.goto(f"{service.http.base_url}/#/other/search")
    page.get_by_label("Key").fill(secret)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("only for the gallery default")
    page.get_by_label("Gallery").select_option("default")
    expect(page.get_by_text("1 identity in 1 crop")).to_be_visible()
    pick(page, draw(1))
    expect(cards(page)).to_have_text(["figure-1"])
    expect(page.locator(".card")).to_contain_text("No image")
    expect(page.locator("#notice")).to_contain_text("scope review")
    page.get_by_role("link", name="Identities").click()
    expect(page.get_by_role("alert")).to_contain_text("scope review")


def test_a_failure_is_explained_and_can_be_tried_again(page, visit, enroll_vectors):
    enroll_vectors({"identity": "back"})
    alert = page.get_by_role("alert")
    visit("search")
    pick(page, b"not a picture")
    expect(alert).to_contain_text("the file is not a JPEG")
    visit("identities/gone")
    expect(alert).to_contain_text("has no identity with that id")
    page.route("**/identities?*", lambda route: route.abort(), times=1)
    visit("identities")
    expect(alert).to_contain_text("the service does not answer")
    page.route("**/identities?*", lambda route: route.fulfill(status=502, body="<h1>"), times=1)
    press(page, "Try again")
    expect(alert).to_contain_text("HTTP 502")
    press(page, "Try again")
    expect(cards(page)).to_have_text(["back"])


def test_a_late_answer_does_not_replace_a_newer_one(page, visit, gallery):
    enroll(gallery, [1, 2])
    late = []
    page.route("**/search", lambda route: late.append(route), times=1)
    visit("search")
    with page.expect_request("**/search"):
        pick(page, draw(1))
    pick(page, draw(2))
    expect(verdict(page)).to_have_text("Match: figure-2")
    with page.expect_request_finished(lambda request: request.url.endswith("/search")):
        late[0].fulfill(status=500, json={"detail": "late"})
    page.evaluate("fetch('health').then(answer => answer.json())")
    assert verdict(page).all_inner_texts() == ["Match: figure-2"]


def test_the_keyboard_alone_boxes_enrolls_and_erases(page, visit, gallery):
    keys = page.keyboard
    visit("search")
    tab_to(page, page.get_by_role("button", name="Choose a picture"))
    with page.expect_file_chooser() as chooser:
        keys.press("Enter")
    chooser.value.set_files(upload(frame(1, 2)[0]))
    expect(page.get_by_role("application")).to_be_visible()
    keys.press("Shift+Tab")
    for key in ("ArrowLeft", "ArrowLeft", "Shift+ArrowDown"):
        keys.press(key)
    expect(page.locator(".box")).to_have_attribute("style", "inset: 25% 44.375% 23% 40%;")
    tab_to(page, page.get_by_role("button", name="Enroll this crop"))
    keys.press("Enter")
    keys.type("typed\n")
    expect(cards(page)).to_have_text(["typed"])
    tab_to(page, page.get_by_role("link", name="typed"))
    keys.press("Enter")

    tab_to(page, erase := page.get_by_role("button", name="Erase"))
    keys.press("Enter")
    keys.press("Enter")  # One too many, which must cancel.
    expect(dialog(page)).to_have_count(0)
    expect(erase).to_be_focused()
    assert held(gallery) == {"typed": 1}
    for key in ("Enter", "Tab", "Enter"):
        keys.press(key)
    expect(page.get_by_text("No identities yet")).to_be_visible()


@pytest.mark.parametrize("name", ["missing.js", "%2e%2e", "..%2fapp.py"])
def test_only_the_consoles_own_files_are_served(server, name):
    refused(server.http.get(f"/console/{name}"), 404, "not_found")
