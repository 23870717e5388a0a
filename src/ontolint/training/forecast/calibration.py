"""From scores that were predicted out of fold to probabilities."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ontolint.forecast.estimate import LAW_HOLDS
from ontolint.forecast.model import Chance, Clock, interpolated, log_odds
from ontolint.training.arrays import Floats, Mask

_KNOTS = (0.3, 1, 2, 5, 10, 20, 60, 180)
START_UP = 1  # seconds; a shorter run says only that the work took less
_KNEE = math.log(20)  # a run that takes longer is often filling its heap, and then more time does not help
_LEAST_RISE, _USUAL_RISE = 0.2, 1.5  # of the log odds, for each factor of e in time
_ANY_RUN = 1e-9  # keeps the logarithm finite


def _log_loss(odds: Floats, happened: Mask) -> Floats:
    return np.logaddexp(0, np.where(happened, -odds, odds))


def _least(loss: Callable[[Floats], float], start: Sequence[float], floors: Sequence[float | None]) -> list[float]:
    return list(minimize(loss, start, method="L-BFGS-B", bounds=[(floor, None) for floor in floors]).x.tolist())


def fit_chance(scores: Floats, happened: Mask) -> Chance:
    """Fit by Platt's method, drawn towards the scores as they are, since some outcomes have few examples."""
    odds = np.array([log_odds(score) for score in scores])

    def loss(parameters: Floats) -> float:
        slope, offset = parameters
        return float(_log_loss(slope * odds + offset, happened).sum() + 2 * (slope - 1) ** 2 + 0.2 * offset**2)

    return Chance(*_least(loss, [1, 0], [0.3, None]))


def fit_law(work: Floats, seconds: Floats, timed_out: Mask, slow: Mask) -> Clock:
    """A censored fit of the time as a power of the work, with logistic errors in its logarithm.

    The power is drawn towards one. A run that is not `slow` says only that the work took less than its time. A few runs
    may lie anywhere: a clash can come before the work, or something else can take the time. Past the knee, a factor in
    time may count for less than before it.
    """
    work, time = np.log(work), np.log(np.maximum(seconds, START_UP))
    measured, timed_out = slow & ~timed_out, slow & timed_out
    middle = float(np.quantile(work[slow], 0.25))

    def loss(parameters: Floats) -> float:
        sharpness, power, at_middle, late = parameters
        worth = np.where(time > _KNEE, late, 1)
        odds = sharpness * (power * (work - middle) + at_middle - _KNEE - worth * (time - _KNEE))
        density = np.logaddexp(0, odds) + np.logaddexp(0, -odds) - np.log(sharpness * worth)
        likelihood = np.exp(-np.where(measured, density, _log_loss(odds, timed_out)))
        prior = 0.5 * (sharpness - 1.5) ** 2 + 4 * np.log(power) ** 2 + 0.5 * np.log(late) ** 2
        return float(-np.log(likelihood + 1 - LAW_HOLDS).sum() + prior)

    sharpness, power, at_middle, late = _least(loss, [1, 1, time[slow].mean(), 1], [_LEAST_RISE, 0.1, None, 0.1])
    at_knee = sharpness * (power * middle - at_middle + _KNEE)
    offsets = [at_knee - sharpness, at_knee, at_knee + sharpness * late]
    return Clock(sharpness * power, [_KNEE - 1, _KNEE, _KNEE + 1], offsets)


def fit_clock(scores: Floats, seconds: Floats, timed_out: Mask, earlier: Clock | None) -> Clock:
    """A proportional-odds model of the time. A run that timed out says only that it needed more than its limit.

    Between times that few runs could have shown, the odds fall as they do in the `earlier` clock.
    """
    knots = np.log(_KNOTS)
    gaps, times = np.diff(knots), np.log(np.maximum(seconds, _KNOTS[0] / 2))
    usual = np.full(len(gaps), _USUAL_RISE)
    if earlier:
        usual = np.diff([interpolated(knot, earlier.log_seconds, earlier.offsets) for knot in knots]) / gaps
    passed = np.searchsorted(knots, times)
    rows = np.arange(len(scores))

    def offsets_of(parameters: Floats) -> Floats:
        return np.cumsum([parameters[1], *(parameters[2:] * gaps)])

    def loss(parameters: Floats) -> float:
        odds, offsets = parameters[0] * scores, offsets_of(parameters)
        beyond = expit(odds[:, None] - np.array([-np.inf, *offsets, np.inf]))
        between = beyond[rows, passed] - beyond[rows, passed + 1]
        likelihood = np.where(timed_out, expit(odds - np.interp(times, knots, offsets)), between)
        prior = ((parameters[2:] - usual) ** 2).sum() + (parameters[0] - _USUAL_RISE) ** 2
        return float(-np.log(likelihood + _ANY_RUN).sum() + prior)

    best = np.array(_least(loss, [_USUAL_RISE, -1, *usual], [0.3, None, *[_LEAST_RISE] * len(gaps)]))
    return Clock(float(best[0]), knots.tolist(), offsets_of(best).tolist())
