import numpy as np
from playwright.sync_api import expect

from tests.service.calls import ok
from tests.service.console.steps import cards, confirm, dialog, held, press

MARKUP = '<img src=x onerror="throw 1"><b>&amp;\'#%?'


def test_identities_come_by_the_page_and_by_part_of_a_name(page, visit, enroll_vectors):
    names = [*(f"Visitor-{number}" for number in range(10, 40)), "visitor", "100%"]
    enroll_vectors(*({"identity": name} for name in names))
    visit("identities")
    expect(cards(page)).to_have_text(names[:24])
    press(page, "Next")
    expect(cards(page)).to_have_text(names[24:])
    expect(page.get_by_text("25–32 of 32")).to_be_visible()
    press(page, "Previous")
    expect(cards(page)).to_have_text(names[:24])
    for part, found in {
        "vISITOR-3": names[20:30],
        "%": ["100%"],
        "visitor": ["visitor", *names[:24]],
        "nobody": [],
    }.items():
        page.get_by_label("Find by name").fill(part)
        expect(cards(page)).to_have_text(found)


def test_sightings_go_by_camera_and_time_and_can_be_moved_and_erased(
    page, visit, gallery, enroll_vectors
):
    seen = {"10:00": "till", "08:00": "door", "23:30": "door", "08:01": "door"}
    [first, *_] = enroll_vectors(
        *(
            {"identity": "walker", "camera": camera, "captured_at": f"2027-01-30T{time}:00Z"}
            for time, camera in seen.items()
        )
    )
    visit(f"identities/{first['identity_id']}")
    expect(page.locator("main h2")).to_contain_text(["30 January", "31 January"])
    expect(page.locator(".stay h3")).to_have_text(["door", "till", "door"])
    times = page.locator(".tile .line")
    expect(times).to_have_text(["09:00:00", "09:01:00", "11:00:00", "00:30:00"])

    page.get_by_label("Select the crop of 11:00").check()
    press(page, "Move")
    page.get_by_label("To identity").fill("cashier")
    confirm(page, "Move")
    expect(page.get_by_text("3 crops", exact=True)).to_be_visible()
    assert held(gallery) == {"walker": 3, "cashier": 1}

    page.get_by_label("Before").fill("2027-01-30T09:01")
    expect(times).to_have_text(["09:00:00"])
    page.get_by_label("Before").fill("")
    expect(times).to_have_count(3)
    for box in page.get_by_role("checkbox").all():
        box.check()
    press(page, "Erase selected")
    confirm(page, "Erase")
    expect(page.get_by_role("status")).to_have_text("Erased 3 crops and 1 identity.")
    expect(cards(page)).to_have_text(["cashier"])


def test_renaming_merging_and_erasing_wait_for_confirmation(page, visit, gallery, enroll_vectors):
    first, _ = enroll_vectors({"identity": "first"}, {"identity": "second"})
    visit(f"identities/{first['identity_id']}")
    title = page.get_by_role("heading", level=1)
    press(page, "Rename")
    page.get_by_role("textbox", name="Name").fill("second")
    press(dialog(page), "Rename")
    expect(dialog(page).get_by_role("alert")).to_contain_text("another identity has that name")
    page.get_by_role("textbox", name="Name").fill("renamed")
    confirm(page, "Rename")
    expect(title).to_have_text("renamed")

    press(page, "Merge")
    page.get_by_label("The other identity").fill("sec")
    expect(page.locator("datalist option")).to_have_attribute("value", "second")
    press(page, "Continue")
    expect(dialog(page).get_by_role("alert")).to_contain_text("no other identity has that name")
    page.get_by_label("The other identity").fill("second")
    press(page, "Continue")
    page.get_by_label("Name to keep").select_option(label="second")
    assert held(gallery) == {"renamed": 1, "second": 1}
    confirm(page, "Merge")
    expect(title).to_have_text("second")

    press(page, "Erase")
    confirm(page, "Cancel")
    assert held(gallery) == {"second": 2}
    press(page, "Erase")
    confirm(page, "Erase")
    expect(page.get_by_text("No identities yet")).to_be_visible()
    assert held(gallery) == {}


def test_a_merged_duplicate_takes_its_other_pairs_with_it(page, visit, gallery, enroll_vectors):
    people = {"a": 0, "b": 0, "c": 0, "alone": 1}
    enroll_vectors(*({"identity": name, "person": person} for name, person in people.items()))
    visit("duplicates")
    pairs = page.get_by_role("list", name="Pairs").get_by_role("listitem")
    expect(pairs).to_have_count(3)
    press(pairs.filter(has_not=page.get_by_title("c", exact=True)), "Merge")
    confirm(page, "Merge")
    expect(pairs.get_by_role("link")).to_have_text(["a", "c"])
    press(page, "See why")
    expect(dialog(page)).to_contain_text("a similarity of 1.00")
    confirm(page, "Close")
    press(page, "Skip")
    expect(pairs).to_have_count(0)
    assert held(gallery) == {"a": 2, "c": 1, "alone": 1}


def test_health_shows_the_service_and_the_gallerys_own_curve(page, visit, gallery, model):
    noise = np.random.default_rng(0).standard_normal
    vectors = (noise((40, 1, model.dimensions)) + noise((40, 2, model.dimensions))).round(1)
    crops = [{"embedding": v, "identity": n} for n, own in enumerate(vectors.tolist()) for v in own]
    ok(gallery.post("crops", json={"crops": crops}))
    ok(gallery.post("adapt"))  # Which calibrates at once.
    visit("health")
    expect(page.get_by_role("region", name="Service")).to_contain_text("Ready")
    expect(page.get_by_role("region", name="Gallery")).to_contain_text(model.id)
    curve = ok(gallery.get("calibration"))["curve"]
    chart = page.get_by_role("img", name="Known people missed")
    expect(chart.locator("circle")).to_have_count(len(curve))
    expect(page.locator("td:last-child")).to_have_text([f"{p['threshold']:.2f}" for p in curve])


def test_markup_is_shown_as_text_and_fits_a_phone(page, visit, enroll_vectors):
    name = MARKUP + "W" * 150
    described = {"camera": name, "track": name, "metadata": {"<i>": "<u>" * 99}, "person": 0}
    first, second = enroll_vectors({"identity": name} | described, {"identity": "b"} | described)
    page.set_viewport_size({"width": 340, "height": 700})

    def shows(where, words=name):
        expect(where.get_by_text(words).first).to_be_visible()
        expect(page.locator("[aria-busy]")).to_have_count(0)
        expect(page.locator("[src=x], i, u")).to_have_count(0)
        widths = "all => all.map(each => each.scrollWidth - each.clientWidth)"
        assert not any(page.locator("html, dialog").evaluate_all(widths))

    for place, words in {"identities": name, "health": "Ready", "duplicates": name}.items():
        visit(place)
        shows(page, words)
    visit(f"search/{second['id']}")
    page.get_by_label("Fusion").select_option("Ranked")
    shows(page.get_by_role("table"))
    press(page, "See why")
    shows(dialog(page))
    visit(f"identities/{first['identity_id']}")
    shows(page.locator(".stay"))
    page.get_by_role("button", name="Open the crop").click()
    shows(dialog(page), '"<i>": "<u><u>')
    confirm(page, "Close")
    press(page, "Erase")
    shows(dialog(page))
