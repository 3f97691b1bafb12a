import pytest
from playwright.sync_api import expect

from hpm_reid.model.figures import draw
from tests.service.calls import crop, enroll, frame, ok
from tests.service.console.steps import cards, confirm, dialog, held, pick, press, upload, verdict

HAND_OVER = """([kind, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "crop.jpg"));
    const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
    dispatchEvent(new Kind(kind, {dataTransfer: data, clipboardData: data}));
}"""
LOSE_AN_ANSWER = """() => {
    const real = fetch;
    window.fetch = async (path, request) => {
        const answer = await real(path, request);
        if (request.method !== "POST") return answer;
        window.fetch = real;
        throw new TypeError();
    };
}"""


def test_a_picked_dropped_or_pasted_crop_is_ranked_in_pictures(page, visit, gallery):
    enroll(gallery, [1, 2, 3], camera="door")
    visit("search")
    expect(page.get_by_text("3 identities in 3 crops")).to_be_visible()
    pick(page, draw(1))
    expect(verdict(page)).to_have_text("Match: figure-1")
    expect(page.locator(".card img")).to_have_count(3)
    for kind, person in (("drop", 2), ("paste", 3)):
        page.evaluate(HAND_OVER, [kind, list(draw(person))])
        expect(verdict(page)).to_have_text(f"Match: figure-{person}")
        expect(cards(page).first).to_have_text(f"figure-{person}")

    cards(page).first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("figure-3")
    page.go_back()
    expect(verdict(page)).to_have_text("Match: figure-3")

    page.get_by_text("More options").click()
    page.get_by_label("Only camera").fill("till")
    page.keyboard.press("Enter")
    expect(verdict(page)).to_have_text("Unknown")
    expect(cards(page)).to_have_count(0)


def test_a_box_on_a_frame_is_searched_and_enrolled(page, visit, gallery):
    enroll(gallery, [1, 2])
    picture, [_, box] = frame(1, 2)
    visit("search")
    pick(page, picture)
    expect(page.get_by_text("This looks like a whole frame")).to_be_visible()
    shown = page.get_by_role("application").bounding_box()
    zoom = shown["width"] / 320
    page.mouse.move(shown["x"] + zoom * box["x2"], shown["y"] + zoom * box["y2"])
    page.mouse.down()
    page.mouse.move(shown["x"] + zoom * box["x1"], shown["y"] + zoom * box["y1"])
    page.mouse.up()
    expect(verdict(page)).to_have_text("Match: figure-2")

    press(page, "Enroll this crop")
    expect(dialog(page).get_by_label("Identity")).to_have_value("figure-2")
    dialog(page).get_by_label("Identity").fill("twin")
    confirm(page, "Enroll")
    expect(verdict(page)).to_have_text("Ambiguous")
    assert held(gallery) == {"figure-1": 1, "figure-2": 1, "twin": 1}


def test_see_why_shows_the_apis_stripes_maps_and_votes(page, visit, gallery):
    stored, _ = enroll(gallery, [1, 2])
    visit("search")
    page.get_by_label("Fusion").select_option("Ranked")
    pick(page, draw(1, 1))
    votes = page.get_by_role("table", name="Each stream's vote").locator("tbody tr")
    expect(votes).to_contain_text(["wholefigure-1", "band-1", "band-2", "band-3", "band-4"])

    press(page, "See why")
    crops = [crop(draw(1, 1)), {"crop_id": stored["id"]}]
    for scale in reversed(ok(gallery.post("explain", json={"crops": crops}))["scales"]):
        page.get_by_role("radio", name=str(scale["bins"])).check()
        shown = [float(text) for text in page.locator(".stripes li").all_inner_texts()]
        assert shown == pytest.approx(scale["similarities"], abs=0.0051)
    expect(page.get_by_role("img", name="Heat map")).to_have_count(8)


def test_a_stored_crop_with_no_image_is_searched_and_explained(page, visit, enroll_vectors):
    enroll_vectors({"identity": "first", "person": 0}, {"identity": "second", "person": 0})
    visit("sightings")
    page.get_by_role("button", name="Open the crop").first.click()
    page.get_by_role("link", name="Search by this crop").click()
    expect(cards(page)).to_have_text(["second"])
    expect(page.locator(".card")).to_contain_text("No image")
    press(page, "See why")
    expect(dialog(page)).to_contain_text("a similarity of 1.00")
    expect(dialog(page)).to_contain_text("they need an image")


def test_an_empty_gallery_says_so_on_every_page_and_can_be_filled(page, visit, gallery):
    for place, words in {
        "identities": "No identities yet",
        "sightings": "No sightings",
        "duplicates": "No likely duplicates",
        "health": "too few identities to measure",
        "search": "This gallery is empty",
    }.items():
        visit(place)
        expect(page.get_by_text(words)).to_be_visible()
    press(page, "Enroll crops")
    page.get_by_label("Crops of one person").set_input_files([upload(draw(1, n)) for n in (0, 1)])
    dialog(page).get_by_label("Identity").fill("007")
    dialog(page).get_by_label("Captured at").fill("2027-01-31T09:30")
    confirm(page, "Enroll")
    expect(page.get_by_text("1 identity in 2 crops")).to_be_visible()
    stored = {(c["identity"], c["captured_at"]) for c in ok(gallery.get("crops"))["crops"]}
    assert stored == {("007", "2027-01-31T08:30:00Z")}


def test_confirming_again_after_a_lost_answer_enrolls_once(page, visit, gallery):
    visit("identities")
    press(page, "Enroll crops")
    page.get_by_label("Crops of one person").set_input_files(upload(draw(1)))
    page.evaluate(LOSE_AN_ANSWER)
    for camera, words in (("door", "does not answer"), ("till", "enrolled after all")):
        dialog(page).get_by_label("Camera").fill(camera)
        press(dialog(page), "Enroll")
        expect(dialog(page).get_by_role("alert")).to_contain_text(words)
    dialog(page).get_by_label("Camera").fill("door")
    confirm(page, "Enroll")
    assert ok(gallery.get("crops"))["total"] == 1
