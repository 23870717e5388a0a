"""Scores, discretisation and feature selection, on seeded synthetic data."""

import itertools
import math

import numpy as np
import pytest
from sklearn import metrics

from ontolint.training.paper.cfs import select_cfs, symmetric_uncertainty
from ontolint.training.paper.discretise import Discretiser, cut_points
from ontolint.training.paper.relief import relief_weights
from ontolint.training.scores import score


@pytest.fixture(params=range(5))
def rng(request):
    return np.random.default_rng(request.param)


def test_scores_agree_with_scikit_learn(rng):
    actual = rng.choice(4, 200, p=[0.7, 0.2, 0.08, 0.02])
    predicted = np.where(rng.random(200) < 0.6, actual, rng.choice(5, 200))
    scores = score(actual, predicted)
    mcc, kappa = metrics.matthews_corrcoef(actual, predicted), metrics.cohen_kappa_score(actual, predicted)
    assert (scores.mcc, scores.kappa, scores.mks) == pytest.approx((mcc, kappa, (mcc + kappa) / 2))
    assert scores.f_measure == pytest.approx(metrics.f1_score(actual, predicted, average="weighted"))


def test_always_guessing_the_majority_scores_zero():
    assert score(["ok"] * 9 + ["halt"], ["ok"] * 10).mks == 0
    assert score([True, True], [True, True]).mks == 0


def test_mdl_finds_the_planted_thresholds(rng):
    values = rng.uniform(0, 30, 600)
    assert cut_points(values, np.digitize(values, [10, 20])) == pytest.approx([10, 20], abs=0.3)


def test_mdl_leaves_noise_and_constants_whole(rng):
    labels = rng.integers(0, 3, 400)
    assert len(cut_points(rng.random(400), labels)) == 0
    assert len(cut_points(np.ones(400), labels)) == 0


def test_mdl_wants_enough_evidence():
    # A gain of 0.31 bits a row pays for a cut over 40 rows, but not over 4.
    values, labels = np.array([0.0, 0.0, 1.0, 1.0]), np.array([0, 0, 0, 1])
    assert cut_points(values, labels).tolist() == []
    assert cut_points(np.tile(values, 10), np.tile(labels, 10)).tolist() == [0.5]


def test_mdl_bins_ignore_scale_and_row_order(rng):
    features = rng.normal(size=(300, 2))
    labels = np.digitize(features[:, 0] + rng.normal(scale=0.3, size=300), [-0.5, 0.5])
    numeric, order = np.zeros(2, dtype=bool), rng.permutation(300)
    bins = Discretiser.fit(features, labels, numeric).transform(features)
    rescaled = Discretiser.fit(np.exp(features[order]), labels[order], numeric).transform(np.exp(features))
    assert bins[:, 0].max() >= 2
    assert (bins == rescaled).all()


def test_relief_matches_its_definition(rng):
    features = np.column_stack([rng.random((30, 2)) * [1, 50], rng.integers(0, 4, 30)])
    labels = np.array([0] * 20 + [1] * 7 + [2] * 2 + [3])
    nominal = np.array([False, False, True])
    expected = np.zeros(3)
    for row, label in itertools.product(range(30), range(4)):
        others = features[(labels == label) & (np.arange(30) != row)]
        gaps = np.where(nominal, others != features[row], abs(others - features[row]) / np.ptp(features, axis=0))
        if nearest := sorted(gaps, key=sum)[:3]:
            share = -1 if label == labels[row] else (labels == label).sum() / (labels != labels[row]).sum()
            expected += share * np.mean(nearest, axis=0) / 30
    assert relief_weights(features, labels, nominal, neighbours=3) == pytest.approx(expected)


def test_relief_sees_features_that_matter_only_together(rng):
    features = rng.random((300, 5))
    labels = ((features[:, 0] > 0.5) ^ (features[:, 1] > 0.5)).astype(int)
    weights = relief_weights(features, labels, np.zeros(5, dtype=bool))
    assert weights[:2].min() > 0.05 > weights[2:].max()


def test_symmetric_uncertainty_is_normalised_mutual_information(rng):
    columns = rng.integers(0, [2, 3, 7], (100, 3))
    expected = [metrics.normalized_mutual_info_score(column, columns[:, 1]) for column in columns.T]
    assert symmetric_uncertainty(columns, columns[:, 1]) == pytest.approx(expected)


def test_cfs_drops_copies_and_constants(rng):
    first, second = rng.integers(0, 2, (2, 400))
    bins = np.column_stack([first, first, second, np.zeros(400, dtype=int), 1 - second])
    selected = select_cfs(bins, 2 * first + second)
    assert len(selected) == 2
    assert selected[0] in (0, 1) and selected[1] in (2, 4)


def test_cfs_holds_the_subset_of_highest_merit(rng):
    labels = rng.integers(0, 2, 300)
    bins = np.column_stack([labels ^ (rng.random(300) < noise) for noise in (0.1, 0.15, 0.2, 0.3, 0.5)])

    def merit(subset):
        columns = bins[:, subset]
        overlap = sum(symmetric_uncertainty(columns, column).sum() for column in columns.T)
        return symmetric_uncertainty(columns, labels).sum() / math.sqrt(overlap)

    subsets = [list(subset) for size in range(1, 6) for subset in itertools.combinations(range(5), size)]
    assert set(max(subsets, key=merit)) <= set(select_cfs(bins, labels))
