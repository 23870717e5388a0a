"""The figures by which forecasts are judged, and their table."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from sklearn.metrics import precision_recall_curve, roc_auc_score

from ontolint.forecast.model import OUTCOMES
from ontolint.settings import DEFAULT_REASONER
from ontolint.training.arrays import Floats, Mask
from ontolint.training.forecast.evaluation import UNDER_LIMITS, Predictions, joined
from ontolint.training.listing import REAL, USER
from ontolint.training.scores import score

# By the name of the figure. NaN is undefined, as precision is without a warning.
Figures: TypeAlias = dict[str, float]

_BINS = (0, 0.02, 0.1, 0.3, 0.5, 0.8, 1.01)


def _share(among: Mask, true: Mask | Floats) -> float:
    return float(true[among].mean()) if among.any() else math.nan


def _caught_at_80(each: Predictions) -> float:
    """The share of time-outs above the lowest cut at which 80% of the files time out."""
    timed_out = each.outcomes == "timeout"
    if not timed_out.any():
        return math.nan
    precision, recall, _ = precision_recall_curve(timed_out, each.probabilities[:, OUTCOMES.index("timeout")])
    return float(recall[precision >= 0.8].max())


def _time_out_figures(each: Predictions, title: str) -> Figures:
    """How well time-outs are foreseen, exact refusals and crashes that were foreseen as such not counted."""
    each = each.among(
        ~((each.outcomes == "halt") & (each.probabilities[:, OUTCOMES.index("halt")] > 0.5)) & ~each.refused
    )
    timed_out = np.asarray(each.outcomes == "timeout")
    if not timed_out.any():
        return {}
    return {
        f"{title}: runs": len(timed_out),
        f"{title}: time-outs": int(timed_out.sum()),
        f"{title}: warnings right": _share(each.warned, timed_out),
        f"{title}: time-outs caught": _share(timed_out, each.warned),
        f"{title}: caught at 80% precision": _caught_at_80(each),
    }


def figures_of(by_reasoner: Mapping[str, Predictions]) -> Figures:
    """The figures on single files or a user's records, then those on projects and on instance data."""
    files = {name: each.among(np.isin(each.sources, [REAL, USER])) for name, each in by_reasoner.items()}
    figures = _file_figures(files)
    for source in UNDER_LIMITS:
        for name, each in by_reasoner.items():
            figures |= _time_out_figures(each.among(each.sources == source), f"{source}, {name}")
    return figures


def _file_figures(by_reasoner: Mapping[str, Predictions]) -> Figures:
    """The figures for each reasoner and for all together.

    MCC takes a chance of failure from one half as a failure. The warnings count those of the exact rules too.
    """
    figures = {}
    for name, each in by_reasoner.items():
        both = 0 < each.failed.sum() < len(each.failed)
        figures[f"AUC {name}"] = float(roc_auc_score(each.failed, each.failure)) if both else math.nan
        figures[f"MCC {name}"] = score(each.failed, each.failure >= 0.5).mcc if both else math.nan
        figures[f"warnings right {name}"] = _share(each.warned, each.failed)
        figures[f"failures caught {name}"] = _share(each.failed, each.warned)
        guessed = each.among(~each.refused)
        figures[f"warnings right, without refusals {name}"] = _share(guessed.warned, guessed.failed)
        figures[f"failures caught, without refusals {name}"] = _share(guessed.failed, guessed.warned)
    for measure in ("AUC", "MCC"):
        figures[f"{measure} mean"] = _mean([figures[f"{measure} {name}"] for name in by_reasoner])
    pooled = joined(list(by_reasoner.values()))
    figures["warnings right all"] = _share(pooled.warned, pooled.failed)
    figures["failures caught all"] = _share(pooled.failed, pooled.warned)
    figures["Brier score"] = float(np.mean((pooled.failure - pooled.failed) ** 2))
    if default := by_reasoner.get(DEFAULT_REASONER):
        figures[f"false alarms {DEFAULT_REASONER}"] = _share(~default.failed, default.warned)
    if slow := {name: by_reasoner[name] for name in ("hermit", "pellet") if name in by_reasoner}:
        for name, each in {**slow, "both": joined(list(slow.values()))}.items():
            figures[f"time-outs caught at 80% {name}"] = _caught_at_80(each)
    for low, high in pairwise(_BINS):
        among = (pooled.failure >= low) & (pooled.failure < high)
        figures[f"failed when told {low:.0%} to {min(high, 1):.0%}"] = _share(among, pooled.failed)
    return dict(sorted(figures.items(), key=lambda item: item[0].split()[0].casefold()))


def _mean(values: Sequence[float]) -> float:
    known = [value for value in values if not math.isnan(value)]
    return sum(known) / len(known) if known else math.nan


def averaged(repeats: Sequence[Figures]) -> Figures:
    return {name: _mean([each[name] for each in repeats]) for name in repeats[0]}


def _cell(value: float) -> str:
    return "-" if math.isnan(value) else f"{value:.0f}" if value > 1 else f"{value:.3f}"


def as_text(columns: Mapping[str, Figures]) -> str:
    names = list(next(iter(columns.values())))
    width = max(map(len, names))
    lines = [" " * width + "".join(f"  {title}" for title in columns)]
    for name in names:
        cells = (_cell(each.get(name, math.nan)) for each in columns.values())
        lines.append(
            name.ljust(width) + "".join(cell.rjust(len(title) + 2) for cell, title in zip(cells, columns, strict=True))
        )
    return "\n".join(lines)
