"""One reasoner's model, applied to one ontology's features."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Protocol

from ontolint.forecast.model import PROBE, ReasonerModel, Stage, scaled

SIZE = "OLAS"
LAW_HOLDS = 0.95  # the share of ontologies on which the work that a law reads is really done
_LIKELY = 0.5
_LEAST_SIGN = 0.65  # a known bug starts just above this, and stays there unless runs speak against it
LONGEST_KNOWN = 180  # seconds: the limit of the published runs
# Today's runs are of small files. Where the published ones give a longer time, that counts in full from this many
# times the size of the largest.
_HANDOVER = 4
# Where one law alone gives nearly the whole chance of a time-out, it outweighs any share that a score can hold.
_DECISIVE, _ABOVE_ALL = 0.9, 100
# The probe runs only where the trees think it likely that the reasoner needs more seconds than this.
_WORTH_A_PROBE = 60
_WORK_OF_CLASS_TESTS = "nominal_repeats"


class Features(Protocol):
    def __getitem__(self, name: str, /) -> float: ...


class StageScores:
    """What one stage makes of the features."""

    def __init__(self, stage: Stage, features: Features, earlier: Sequence[float] = ()) -> None:
        self.stage = stage
        self._work = {name: work for name in stage.laws if (work := features[name])}
        self.signs = {name: chance for name, chance in stage.signs.items() if features[name]}
        self.overflows = [name for name, least in stage.overflows.items() if features[name] >= least]
        self.row = scaled([*(features[name] for name in stage.columns), *earlier])
        self.scores = {outcome: ensemble.score(self.row) for outcome, ensemble in stage.ensembles().items()}
        is_slow = stage.clock.beyond(self.scores["timeout"], _WORTH_A_PROBE) >= _LIKELY
        self.is_cut_short = is_slow and stage.slow_if_inconsistent < 1 and bool(features[PROBE])
        if self.is_cut_short:
            self._work.pop(_WORK_OF_CLASS_TESTS, None)

    def as_features(self) -> list[float]:
        return [math.exp(self.scores["timeout"]), self.scores["unexpected"], self.scores["halt"]]

    def beyond(self, seconds: float) -> float:
        chance = self.stage.clock.beyond(self.scores["timeout"], seconds)
        most = self.stage.slow_if_inconsistent if self.is_cut_short else 1
        return max(most * chance, *self.laws_beyond(seconds).values(), 0)

    def slowness(self, seconds: float) -> float:
        """The log odds of a time-out, from all its sources. It goes on rising where the chance is all but certain."""
        score, workload = self.scores["timeout"], self.stage.timeout.workload
        if workload:
            score += workload.score(self.row, math.inf) - workload.score(self.row)
        odds = [self.stage.laws[name].log_odds(math.log(work), seconds) for name, work in self._work.items()]
        odds.append(self.stage.clock.log_odds(score, seconds))
        most = max(odds)
        return most + math.log(math.fsum(math.exp(each - most) for each in odds))

    def laws_beyond(self, seconds: float) -> dict[str, float]:
        """By feature, the chance that its work alone takes longer than this."""
        laws = self.stage.laws
        return {name: LAW_HOLDS * laws[name].beyond(math.log(work), seconds) for name, work in self._work.items()}


class Estimate:
    def __init__(self, model: ReasonerModel, features: Features) -> None:
        self._threshold = model.threshold
        self._published = self._main = StageScores(model.published, features)
        self._handed_over = 0.0
        if model.runs:
            self._main = StageScores(model.runs, features, self._published.as_features())
            excess = features[SIZE] / max(model.runs.largest[SIZE], 1)
            self._handed_over = 0 if self._main.is_cut_short else min(math.log(max(excess, 1), _HANDOVER), 1)

    def beyond(self, seconds: float) -> float:
        """The chance that a run which does not halt needs more than this."""
        chance = self._main.beyond(seconds)
        return chance + self._handed_over * max(self._published.beyond(seconds) - chance, 0)

    def slowness(self, seconds: float) -> float:
        return self._main.slowness(seconds)

    def probabilities(self, seconds: float) -> dict[str, float]:
        stage, scores = self._main.stage, self._main.scores
        halt, wrong = stage.halt_chance.of(scores["halt"]), stage.unexpected_chance.of(scores["unexpected"])
        wrong = max([wrong, *self._main.signs.values()])
        halt = max(halt, LAW_HOLDS) if self._main.overflows else halt
        timeout = (1 - halt) * self.beyond(seconds)
        finished = max(1 - halt - timeout, 0)
        return {"correct": finished * (1 - wrong), "unexpected": finished * wrong, "timeout": timeout, "halt": halt}

    def is_worth_a_warning(self, seconds: float) -> bool:
        """Whether failure is likely enough. The threshold is for the trees; laws and signs need none."""
        if max(self._main.laws_beyond(seconds).values(), default=0) >= _LIKELY:
            return True
        return (
            max(self._main.signs.values(), default=0) >= _LEAST_SIGN
            or 1 - self.probabilities(seconds)["correct"] >= self._threshold
        )

    def quantile(self, share: float) -> float | None:
        """The seconds within which this share of such runs finishes, or None if that is beyond what was measured."""
        low, high = 0.1, float(LONGEST_KNOWN)
        if self.beyond(high) > 1 - share:
            return None
        while high > low * 1.01:
            middle = math.sqrt(low * high)
            low, high = (middle, high) if self.beyond(middle) > 1 - share else (low, middle)
        return float(f"{high:.2g}")

    def drivers(self, outcome: str, seconds: float) -> dict[str, float]:
        """What each feature adds to the score of one kind of failure."""
        drivers: defaultdict[str, float] = defaultdict(float)
        scored, columns = self._main, self._main.stage.columns
        if outcome == "halt":
            drivers.update(dict.fromkeys(scored.overflows, _ABOVE_ALL))
        if outcome == "timeout":
            least = _DECISIVE * self.beyond(seconds)
            drivers.update({name: _ABOVE_ALL for name, chance in scored.laws_beyond(seconds).items() if chance > least})
        elif outcome == "unexpected":
            drivers.update(dict.fromkeys(scored.signs, _ABOVE_ALL))
        for column, share in scored.stage.ensembles()[outcome].shares(scored.row).items():
            if column < len(columns):
                drivers[columns[column]] += share
            else:
                for name, part in self._published_drivers(list(scored.scores)[column - len(columns)]).items():
                    drivers[name] += share * part
        return drivers

    def _published_drivers(self, outcome: str) -> dict[str, float]:
        stage = self._published.stage
        shares = stage.ensembles()[outcome].shares(self._published.row)
        total = sum(share for share in shares.values() if share > 0)
        return {stage.columns[column]: share / total for column, share in shares.items() if share > 0}
