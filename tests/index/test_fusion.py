import numpy as np
import pytest
import sqlalchemy as sa

from hpm_reid.index import Filters, NewCrop, Query, SearchOptions, tables
from hpm_reid.index.errors import InvalidInput
from hpm_reid.index.fusion.possibility import T_NORMS
from hpm_reid.index.streams import Stripes
from tests.index.people import MODEL, VectorSpace, ask, enroll, enroll_crowd, rank, sightings

METHODS = ["ranked", "confusion"]
BAND = MODEL.dimensions // 4


def with_parts(person, seed=0, count=1):
    return np.stack([sightings(1000 * part + person, count, seed) for part in range(4)], axis=1)


@pytest.fixture
def parted(galleries):
    gallery = galleries.create("parted", MODEL, parser=VectorSpace("parser@1"))
    for person in range(5):
        gallery.enroll(with_parts(person, count=2), [NewCrop(f"p{person}")] * 2, model=MODEL.id)
    return gallery


def test_a_band_is_a_quarter_with_its_two_eighths():
    assert np.flatnonzero(Stripes((1, 2, 4, 8)).bins[2]).tolist() == [4, 9, 10]
    assert Stripes((1,)).names == ("whole",)


@pytest.mark.parametrize("scales", [(1, 2, 4, 8), (1, 2), (3, 6), (8,)])
def test_the_bands_share_out_each_bins_rows(scales):
    spans = Stripes(scales).spans
    np.testing.assert_allclose(spans.sum(1), 1, atol=1e-6)
    for scale, level in zip(scales, np.split(spans, np.cumsum(scales)), strict=False):
        np.testing.assert_allclose(level.sum(0), scale / spans.shape[1], atol=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_a_weighted_similarity_is_the_cosine_of_both_crops_with_their_bins_scaled(seed):
    random, stripes = np.random.default_rng(seed), Stripes((1, 2, 4))
    crops, weights = random.standard_normal((6, 7 * 8)), random.uniform(0.1, 1, 7)
    query, *others = (stripes.weighted(crop, np.sqrt(weights)) for crop in crops)
    [cosines] = stripes.compare(crops[0], crops[1:]).cosines(weights[None])
    np.testing.assert_allclose(cosines, others @ query, atol=1e-6)


@pytest.mark.parametrize("fusion", METHODS)
def test_the_smallest_galleries_give_sensible_answers(gallery, fusion):
    assert rank(gallery, 1, fusion=fusion).matches == []
    enroll(gallery, 1)
    [only] = rank(gallery, 1, fusion=fusion).matches
    assert (only.possibility, only.necessity) == (1, 1)
    enroll_crowd(gallery, range(2, 6), 1)
    gallery.tend()
    ranking = rank(gallery, 3, fusion=fusion)
    assert (ranking.identity, ranking.fusion.conflict) == ("p3", 0)
    assert [vote.identity for vote in ranking.fusion.streams] == ["p3"] * 5
    assert ranking.matches[0].necessity == pytest.approx(1 - ranking.matches[1].possibility)


@pytest.mark.parametrize("fusion", METHODS)
@pytest.mark.parametrize("t_norm", T_NORMS)
def test_streams_that_each_name_someone_else_conflict(galleries, fusion, t_norm):
    gallery = galleries.create("g", MODEL)
    enroll_crowd(gallery, range(4), 1)
    chimera = np.concatenate([sightings(p)[:, p * BAND : (p + 1) * BAND] for p in range(4)], axis=1)
    [ranking] = ask(gallery, chimera, fusion=fusion, t_norm=t_norm)
    assert [vote.identity for vote in ranking.fusion.streams[1:]] == ["p0", "p1", "p2", "p3"]
    assert ranking.fusion.conflict > 0.5
    order = [(match.possibility, match.similarity) for match in ranking.matches]
    assert order == sorted(order, reverse=True)
    assert order[0][0] == 1


def test_ranked_finds_a_half_hidden_person_whom_the_whole_does_not_shortlist(gallery):
    random = np.random.default_rng(0)
    query = random.standard_normal((1, 4 * BAND))  # A person's upper half, and a wall.

    def resembling(above, below, count):
        shares = np.repeat([above, below], 2 * BAND)
        return shares * query + np.sqrt(1 - shares**2) * random.standard_normal((count, 4 * BAND))

    gallery.enroll(resembling(0.95, -0.1, 1), [NewCrop("p7")], model=MODEL.id)
    others = [NewCrop(f"other {number}") for number in range(60)]
    gallery.enroll(resembling(0.85, 0.15, 60), others, model=MODEL.id)
    assert "p7" not in [match.identity for match in ask(gallery, query, top_k=18)[0].matches]
    [ranking] = ask(gallery, query, fusion="ranked")
    assert ranking.matches[0].identity == "p7"
    assert [vote.discount for vote in ranking.fusion.streams] == [0, 0, 0, 1, 1]


def test_ranked_does_not_favor_a_stranger_for_being_hidden_in_the_same_place(gallery):
    upper = np.repeat([1, 0.05], 2 * BAND)
    query = upper * sightings(1)
    gallery.enroll(sightings(1, seed=1), [NewCrop("p1")], model=MODEL.id)
    lookalike = upper * (0.85 * sightings(1, seed=2) + 0.5 * sightings(2))
    gallery.enroll(lookalike, [NewCrop("p2")], model=MODEL.id)
    enroll_crowd(gallery, range(3, 9), 1)
    firsts = [ask(gallery, query, fusion=f)[0].matches[0].identity for f in ("none", "ranked")]
    assert firsts == ["p2", "p1"]
    assert ask(gallery, query, fusion="ranked")[0].fusion.streams[0].identity == "p1"


def test_a_faint_band_decides_when_it_is_asked_alone(gallery):
    enroll_crowd(gallery, range(300), 1)
    query = sightings(1, seed=9)
    query[:, -BAND:] = 0.1 * sightings(4, seed=9)[:, -BAND:]
    [ranking] = ask(gallery, query, fusion="ranked", only_stream=["band-4"])
    assert (ranking.matches[0].identity, ranking.fusion.streams[0].discount) == ("p4", 0)


@pytest.mark.parametrize("fusion", METHODS)
def test_fusion_keeps_to_filters_and_takes_tracks(gallery, fusion):
    enroll_crowd(gallery, range(6), 3)
    gallery.tend()
    options = SearchOptions(fusion=fusion, filters=Filters(["c1"]), exclude_identity=["p5"])
    rankings = gallery.search([Query(sightings(p, 3, 9)) for p in (2, 5)], options, model=MODEL.id)
    assert [ranking.identity for ranking in rankings] == ["p2", None]
    assert {match.crop.camera for ranking in rankings for match in ranking.matches} == {"c1"}


def test_an_identity_enrolled_since_the_fit_can_win(gallery):
    enroll_crowd(gallery, range(8), 3)
    gallery.tend()
    enroll(gallery, 50)
    first, second, *_ = rank(gallery, 50, fusion="confusion").matches
    assert (first.identity, first.possibility) == ("p50", 1)
    assert second.possibility < 0.01


@pytest.mark.crowded
def test_tables_are_stored_and_lose_all_trace_of_an_erased_identity(galleries, gallery):
    enroll_crowd(gallery, range(4), 3)
    enroll(gallery, 0, 3, seed=1, identity="twin", camera="c0")
    gallery.tend()
    with galleries._database.read() as connection:
        twin = connection.scalar(sa.text("SELECT id FROM identities WHERE name = 'twin'"))
        pairs = sa.select(tables.confusions.c.named_id, tables.confusions.c.identity_id)
        assert any(twin in pair and pair[0] != pair[1] for pair in connection.execute(pairs).all())
        gallery.erase("twin")
        left = connection.execute(pairs).all()
    assert left
    assert not any(twin in pair for pair in left)


@pytest.mark.crowded
@pytest.mark.parametrize("merged", [True, False])
def test_an_identity_wins_once_the_duplicate_that_it_was_taken_for_is_gone(gallery, merged):
    enroll_crowd(gallery, range(1, 21), 3)
    for name in ("p0", "twin"):
        enroll(gallery, 0, 2, identity=name, camera="c0")
    lookalike = 0.6 * sightings(0, seed=3) + 0.8 * sightings(77)
    gallery.enroll(lookalike, [NewCrop("p1", camera="c9")], model=MODEL.id)
    gallery.tend()
    ids = {identity.name: identity.id for identity in gallery.identities().items}
    if merged:
        gallery.merge(ids["p0"], [ids["twin"]])
    else:
        gallery.erase("twin")
    assert rank(gallery, 0, fusion="confusion").matches[0].identity == "p0"


@pytest.mark.parametrize("fusion", METHODS)
def test_each_part_votes_with_its_own_embedding(parted, fusion):
    query = with_parts(1, seed=9)
    query[:, 3] = with_parts(4, seed=9)[:, 3]
    [ranking] = ask(parted, query, fusion=fusion)
    votes = {vote.stream: vote.identity for vote in ranking.fusion.streams}
    assert votes == {"full": "p1", "foreground": "p1", "middle": "p1", "lower": "p4"}
    assert ranking.matches[0].identity == "p1"
    assert ask(parted, query, fusion=fusion, only_stream="lower")[0].matches[0].identity == "p4"


@pytest.mark.parametrize("fusion", METHODS)
def test_a_missing_part_has_no_say(parted, fusion):
    enroll(parted, 9)  # With no parts at all.
    query = with_parts(1, seed=9)
    query[:, 2] = 0
    [ranking] = ask(parted, query, fusion=fusion)
    assert (ranking.fusion.streams[2].crop_id, ranking.fusion.streams[2].discount) == (None, 1)
    others = ["full", "foreground", "lower"]
    assert ranking.matches == ask(parted, query, fusion=fusion, only_stream=others)[0].matches
    assert rank(parted, 9, fusion=fusion).matches[0].identity == "p9"


@pytest.mark.parametrize("fusion", METHODS)
def test_an_identity_is_neither_ruled_out_nor_favored_for_the_parts_that_it_lacks(parted, fusion):
    for person in range(9, 19):
        enroll(parted, person)
    for person in (1, *range(9, 19)):
        first, second, *_ = ask(parted, with_parts(person, seed=9), fusion=fusion)[0].matches
        assert first.identity == f"p{person}"
        assert second.possibility < 0.5


def test_a_stream_that_the_gallery_lacks_is_refused(gallery):
    with pytest.raises(InvalidInput, match="whole, band-1"):
        rank(gallery, 1, fusion="ranked", only_stream=["lower"])
