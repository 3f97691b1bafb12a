import base64
import io

from PIL import Image

from hpm_reid.model.figures import draw

KEY = "a-key-for-the-tests-alone"
DEFAULT = "/v1/galleries/default"


def crop(file, **fields):
    return {"image": base64.b64encode(file).decode()} | fields


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refused(response, status, code):
    """The detail of a problem document with this status and code."""
    problem = response.json()
    assert (response.status_code, problem.get("status"), problem.get("code")) == (
        status,
        status,
        code,
    ), response.text
    assert response.headers["content-type"] == "application/problem+json"
    return problem["detail"]


def enroll(http, people, path="crops", **fields):
    crops = [crop(draw(person), identity=f"figure-{person}") for person in people]
    return ok(http.post(path, json={"crops": crops} | fields))["crops"]


def search(http, person, path="search", **fields):
    [result] = ok(http.post(path, files={"image": draw(person, 1)}, data=fields))["results"]
    return result["matches"]


def names(matches):
    return [match["identity"] for match in matches]


def frame(*people, size=(320, 200)):
    """A PNG with the figures side by side, and their boxes."""
    picture, file = Image.new("RGB", size, "gray"), io.BytesIO()
    for place, person in enumerate(people):
        picture.paste(Image.open(io.BytesIO(draw(person))), (100 * place, 30))
    picture.save(file, "PNG", compress_level=1)
    boxes = [{"x1": 100 * n, "y1": 30, "x2": 100 * n + 64, "y2": 158} for n in range(len(people))]
    return file.getvalue(), boxes
