"""What a person does in the console, and where they look."""

from playwright.sync_api import expect

from tests.service.calls import ok


def upload(content):
    return {"name": "picture.jpg", "mimeType": "image/jpeg", "buffer": content}


def press(where, name):
    where.get_by_role("button", name=name, exact=True).first.click()


def pick(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a picture")
    chooser.value.set_files(upload(content))


def dialog(page):
    return page.get_by_role("dialog")


def confirm(page, verb):
    press(dialog(page), verb)
    expect(dialog(page)).to_have_count(0)


def verdict(page):
    return page.locator(".verdict h2")


def cards(page):
    return page.locator(".card .name")


def held(gallery):
    """How many crops each identity has, by the API."""
    return {each["name"]: each["crops"] for each in ok(gallery.get("identities"))["identities"]}
