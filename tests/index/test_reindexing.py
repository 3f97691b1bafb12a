"""Here a crop's image is its person's number, which the new model turns into a vector."""

import numpy as np
import pytest

from hpm_reid.index import Galleries, NewCrop, SearchOptions
from hpm_reid.index.errors import MissingImages, ModelMismatch, NotFound
from tests.index.people import MODEL, VectorSpace, enroll, names, search, sightings
from tests.index.test_erasure import counts

NEWER = VectorSpace("space@2", 320)


def embed(files):
    return np.concatenate([sightings(*map(int, file.split())) for file in files])[:, :320]


def fill(gallery, people, each=1):
    shots = [(person, 1, shot) for person in people for shot in range(each)]
    new = [NewCrop(f"p{p}", f"c{shot % 2}", image=b"%d 1 %d" % (p, shot)) for p, _, shot in shots]
    return gallery.enroll(np.concatenate([sightings(*s) for s in shots]), new, model=MODEL.id)


def found(gallery, person, **options):
    query = embed([b"%d 1 99" % person])
    return names(gallery.search(query, SearchOptions(**options), model=NEWER.id)[0].matches)


def test_it_serves_the_old_model_and_takes_writes_until_it_switches(location, gallery):
    def meanwhile(files):
        assert names(search(serving, 30))[0] == "p30"
        if person := next(late, None):
            fill(serving, [100 + person])
            serving.erase(f"p{person}")
        return embed(files)

    late, crops = iter([1, 35, 39]), fill(gallery, range(40), 2)
    with Galleries(location) as replica:
        serving = replica["test"]
        assert gallery.reindex(NEWER, meanwhile).crops == 0
        everyone = {*range(40), 101, 135, 139} - {1, 35, 39}
        assert set(found(serving, 0, top_k=99)) == {f"p{person}" for person in everyone}
        assert found(serving, 139)[0] == "p139"
        assert serving.crop(crops[0].id) == crops[0]
        with pytest.raises(ModelMismatch):
            search(serving, 30)
        with pytest.raises(NotFound):
            replica.model_archive(MODEL.id)
    assert counts(location)["embeddings"] == 77


def test_it_resumes_where_it_was_stopped(galleries, gallery):
    def stopping(files):
        if len(embedded) == 32 and not stopped:
            raise KeyboardInterrupt
        embedded.extend(files)
        return embed(files)

    embedded, stopped = [], False
    fill(gallery, range(50))
    with pytest.raises(KeyboardInterrupt):
        gallery.reindex(NEWER, stopping)
    assert names(search(gallery, 7))[0] == "p7"
    galleries.delete(galleries.create("other", MODEL).name)  # Which drops unused models.
    stopped = True
    gallery.reindex(NEWER, stopping)
    assert len(embedded) == 50
    assert found(gallery, 7)[0] == "p7"


def test_a_crop_without_an_image_stops_it_unless_that_may_be_erased(gallery):
    def one_slips_in(files):
        enroll(gallery, 9)
        return embed(files)

    fill(gallery, range(3))
    for embedder in (one_slips_in, None):
        with pytest.raises(MissingImages, match="--erase-imageless"):
            gallery.reindex(NEWER, embedder)
        assert names(search(gallery, 9))[0] == "p9"
    assert gallery.reindex(NEWER, embed, erase_imageless=True).crops == 1
    assert sorted(found(gallery, 1)) == ["p0", "p1", "p2"]


@pytest.mark.crowded
def test_what_was_learned_of_the_old_model_goes_with_it(location, gallery):
    fill(gallery, range(52), 20)
    assert gallery.adapt().kept
    # With no identities left, nothing can be learned afresh.
    gallery.move([crop.id for crop in gallery.crops(limit=2000).items], None)
    assert gallery.calibration().source == "gallery"
    gallery.reindex(NEWER, embed)
    assert (gallery.adaptation(), gallery.calibration().source) == (None, "model")
    left = counts(location)
    assert (left["adaptations"], left["projections"], left["short_vectors"]) == (0, 1, 1040)
    [best, *_] = gallery.search(embed([b"5 1 0"]), model=NEWER.id)[0].matches
    assert best.crop_similarity == pytest.approx(1, abs=1e-3)
