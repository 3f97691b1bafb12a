import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from hpm_reid.index.fusion import confusion, possibility
from hpm_reid.index.fusion.possibility import T_NORMS, discount, discount_rates, dubois_prade

degrees = st.sampled_from([0.0, 1.0]) | st.integers(0, 64).map(lambda n: n / 64)
weights = arrays(float, st.integers(1, 8), elements=st.integers(0, 6).map(float))
t_norms = st.sampled_from(list(T_NORMS))


def t(name, *values):
    return T_NORMS[name](np.array(values)[:, None])[0]


@given(weights.filter(np.any))
def test_the_transform_is_its_definition(counts):
    p = counts / counts.sum()
    np.testing.assert_allclose(dubois_prade(counts), [p[p <= each].sum() for each in p])
    assert dubois_prade(counts).max() == 1


@given(weights.filter(np.any), st.data())
def test_no_event_is_more_probable_than_it_is_possible(counts, data):
    event = data.draw(arrays(bool, len(counts)).filter(np.any))
    assert counts[event].sum() / counts.sum() <= dubois_prade(counts)[event].max() + 1e-12


def test_no_evidence_is_total_ignorance():
    assert list(dubois_prade(np.zeros(3))) == list(discount_rates(np.zeros(3), 2)) == [1, 1, 1]


@given(t_norms, degrees, degrees, degrees)
def test_the_laws_of_a_t_norm(name, a, b, c):
    assert t(name, a, 1) == a
    assert t(name, a, b) == t(name, b, a)
    assert t(name, t(name, a, b), c) == t(name, a, t(name, b, c)) == t(name, a, b, c)
    assert t(name, a, min(b, c)) <= t(name, a, max(b, c))


@given(degrees, degrees)
def test_the_t_norms_are_ordered(a, b):
    values = [t(name, a, b) for name in ("drastic", "lukasiewicz", "product", "minimum")]
    assert values == sorted(values)


@given(degrees, st.floats(0, 1))
def test_discounting_moves_towards_ignorance_and_keeps_the_mode(value, alpha):
    moved, mode = discount(np.array([value, 1]), np.array(alpha))
    assert moved == pytest.approx((1 - alpha) * value + alpha)
    assert mode == 1


def test_total_conflict_rules_nothing_out():
    fused, conflict = possibility.normalize(np.zeros(3))
    assert (list(fused), conflict, list(possibility.necessity(fused))) == ([1, 1, 1], 1, [0, 0, 0])


def test_the_example_of_the_manual_step_by_step():
    a, b, c = 1, 2, 3
    # For each crop of each identity, what the two streams call it.
    calls = {
        a: [(a, a), (a, a), (a, b), (b, b)],
        b: [(b, b), (b, c)],
        c: [(c, c), (c, b), (c, c), (a, a)],
    }
    trials = [confusion.Trial(who, named, [a, b, c]) for who in calls for named in calls[who]]
    tables, accuracies, _ = confusion.fit(trials)
    assert tables[0, a] == {a: 0.75, c: 0.25}
    assert tables[1, b] == {a: 0.5, b: 0.5, c: 0.25}
    assert list(accuracies) == [0.8, 0.5]

    votes = confusion.vote(tables, [a, b], [a, b, c], accuracies, rho=1)
    np.testing.assert_allclose(votes.possibilities, [[1, 0, 5 / 36], [3 / 7, 1, 1 / 7]])
    np.testing.assert_allclose(votes.discounts, [0.001, 0.375])
    fused, conflict = votes.combine("product")
    np.testing.assert_allclose(fused, np.array([9 / 14, 0.001, 0.13975 * 13 / 28]) * 14 / 9)
    assert conflict == pytest.approx(5 / 14)
    assert possibility.necessity(fused)[0] == pytest.approx(0.899, abs=5e-4)


def test_equal_shares_tie_whatever_the_sizes_of_their_identities():
    trials = [confusion.Trial(who, [3], [1, 2]) for who in [1] * 6 + [2] * 2]
    tables, accuracies, rho = confusion.fit(trials)
    [[first, second]] = confusion.vote(tables, [3], [1, 2], accuracies, rho).possibilities
    assert first == second


def test_one_misnamed_track_does_not_take_a_name_from_its_owner():
    calls = {1: [1] * 6 + [3] * 2, 2: [1, 1], 3: [3] * 10}
    trials = [confusion.Trial(who, [name], [1, 2, 3]) for who in calls for name in calls[who]]
    tables, accuracies, rho = confusion.fit(trials)
    assert tables[0, 1] == {1: 0.75, 2: 1}
    assert confusion.vote(tables, [1], [1, 2, 3], accuracies, rho).possibilities.argmax() == 0


def test_a_crop_without_a_part_does_not_count_in_that_parts_table():
    trials = [confusion.Trial(1, [1, 1], [1, 2]), confusion.Trial(1, [1, None], [1, 2])]
    assert confusion.fit(trials)[0] == {(0, 1): {1: 1}, (1, 1): {1: 1}}


def test_the_grid_lets_streams_that_are_nearly_as_good_outvote_the_best():
    random, people = np.random.default_rng(0), list(range(1, 201))
    trials = [
        confusion.Trial(
            who, [who if random.random() < p else 1 + random.integers(200) for p in rights], people
        )
        for who in people * 3
        for rights in [(0.8, 0.7, 0.7, 0.7)]
    ]
    assert confusion.fit(trials)[2] < 1


def test_tables_grow_with_the_crops_and_not_with_the_square_of_the_identities():
    trials = [confusion.Trial(n, [n, 1 + n % 5000], [n]) for n in range(1, 5001)]
    assert sum(map(len, confusion.fit(trials)[0].values())) == 3 * 5000
