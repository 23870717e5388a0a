"""Export, calibration, folds, and training on a user's records."""

import random

import numpy as np
import pytest
from support.forecasts import EASY, analysis_of, axioms_in

from ontolint.forecast.features import FEATURES_VERSION
from ontolint.forecast.model import ForecastModel, scaled
from ontolint.reasoners.records import Record, Run, append_records
from ontolint.training.forecast import evaluation, train
from ontolint.training.forecast.calibration import fit_clock
from ontolint.training.forecast.figures import figures_of
from ontolint.training.forecast.learners import Hyperparameters, Learner
from ontolint.training.forecast.table import PACKAGED, PUBLISHED, RUNS, read_table
from ontolint.training.forecast.workload import fit_workload
from ontolint.training.listing import HELD_OUT, MUTANT, REAL


@pytest.fixture(scope="module")
def runs():
    return read_table(PACKAGED / RUNS)


@pytest.mark.parametrize("linear_share", [0, 0.5])
def test_the_exported_model_gives_scikit_learns_output(runs, linear_share):
    inputs = np.array([scaled(row) for row in np.nan_to_num(runs.features).tolist()])
    target = (runs.outcome("pellet") == "timeout") * 1.0
    learner = Learner(
        Hyperparameters(10, 1, 0, linear_share), inputs[::2], target[::2], np.ones(len(target[::2])), seed=0
    )
    exported = learner.export()
    assert [exported.score(row) for row in inputs.tolist()] == pytest.approx(learner.predict(inputs), abs=1e-6)
    # The shares of the columns account for the whole difference between two scores.
    rests = [exported.score(row) - sum(exported.shares(row).values()) for row in inputs[:50].tolist()]
    assert rests == pytest.approx([rests[0]] * 50, abs=1e-6)


def test_the_workload_recovers_known_powers_from_censored_runs():
    logs = np.random.default_rng(0).uniform(0.1, 9, (600, 3))
    logs[::2, 2] = 0
    seconds = 0.25 + np.exp(-8 + logs[:, 0] + 0.5 * logs[:, 1]) + (logs[:, 2] > 0) * np.exp(-9 + 1.5 * logs[:, 1])
    kinds = {"a": ("a", "b"), "c": ("b",)}
    workload = fit_workload(kinds, "abc", logs, np.log(np.minimum(seconds, 20)), seconds > 20, np.full(600, 10.0))
    assert [each.powers for each in workload.kinds] == [
        pytest.approx(each, abs=0.05) for each in ({0: 1, 1: 0.5}, {1: 1.5})
    ]
    rests = [workload.score(row) - sum(share for _, share in workload.shares(row)) for row in logs[:20].tolist()]
    assert rests == pytest.approx([rests[0]] * 20)


def test_the_packaged_matrices_have_todays_features(runs):
    features = analysis_of(axioms_in(EASY)).features()
    assert runs.names.tolist() == list(features)
    assert set(read_table(PACKAGED / PUBLISHED).names) <= features.keys()


def test_the_clock_recovers_known_chances_from_censored_runs():
    draw = np.random.default_rng(0)
    scores = draw.uniform(-1, 4, 4000)
    seconds = np.exp(scores + draw.logistic(size=4000) / 2)
    clock = fit_clock(scores, np.minimum(seconds, 20), seconds > 20, None)
    for score, limit in ((3, 20), (1, 5), (2, 2)):
        assert clock.beyond(score, limit) == pytest.approx(1 / (1 + np.exp(2 * (np.log(limit) - score))), abs=0.04)


def test_runs_under_a_short_limit_do_not_make_long_times_look_rare():
    draw = np.random.default_rng(0)
    scores = draw.uniform(2, 6, 4000)
    seconds, limits = np.exp(scores + draw.logistic(size=4000) / 2), np.tile([20, 20, 20, 180], 1000)
    clock = fit_clock(scores, np.minimum(seconds, limits), seconds > limits, None)
    assert clock.beyond(np.log(180), 180) == pytest.approx(0.5, abs=0.1)


def test_held_out_shapes_are_never_trained_on(runs):
    (hermit,) = train.training_sets(runs, {"hermit": ForecastModel()["hermit"]})
    assert HELD_OUT in runs.sources
    assert set(hermit.runs.families).isdisjoint(runs.families[runs.sources == HELD_OUT])


def test_no_family_is_judged_by_a_model_that_saw_it_or_its_mutants(runs, monkeypatch):
    runs = runs[runs.outcome("elk") != ""]
    some = runs[np.isin(runs.families, sorted(set(runs.families[runs.sources == MUTANT]))[:25])]
    real = some[some.sources == REAL]
    trained, judged, fit, predict = [], [], train.TrainingSet.fit, evaluation.predict
    monkeypatch.setattr(train.TrainingSet, "fit", lambda self, seed: trained.append(self.runs) or fit(self, seed))
    monkeypatch.setattr(evaluation, "predict", lambda *given: judged.append(given[1]) or predict(*given))
    monkeypatch.setattr(evaluation, "FOLDS", 2)
    sources = train.training_sets(some, {"elk": ForecastModel()["elk"]})
    predictions = evaluation.cross_validate(sources, real, seed=0, jobs=1)
    assert sum(map(len, judged)) == len(real)
    for training, test in zip(trained, judged, strict=True):
        assert MUTANT in training.sources
        assert set(training.families).isdisjoint(test.families)
    assert figures_of(predictions)["AUC elk"] > 0.7


def keyed(number):
    return "\n".join(f"HasKey(:C{each} (:r{each}) ())" for each in range(number))


def records(count, reasoner="hermit", **changes):
    """A site where every ontology with keys times out."""
    draw = random.Random(0)
    for number in range(count):
        keys = number % 2 * draw.randint(3, 30)
        text = keyed(keys) + "".join(f"\nSubClassOf(:D{each} :E)" for each in range(draw.randint(1, 40)))
        text += f"\n{EASY}" * (number % 4 < 2)
        run = Run(
            reasoner=reasoner, version="9.9", outcome="timeout" if keys else "correct", seconds=30 if keys else 0.2
        )
        fields = {"file": f"{number}.owl", "content": str(number), "family": str(number), "runs": [run]}
        fields |= {"features_version": FEATURES_VERSION, "features": analysis_of(axioms_in(text)).features()}
        yield Record(time_limit=30, memory_limit=4096, **fields | changes)


@pytest.mark.parametrize(("reasoner", "repeats"), [("hermit", "0"), ("factpp", "1")])
def test_a_model_learns_from_a_users_records(project, reasoner, repeats):
    append_records("runs.jsonl", records(16, reasoner))
    options = ("--records", "runs.jsonl", "-o", "ours.msgpack", "--repeats", repeats, "--jobs", "1", "--format", "json")
    run = project.run("train", "forecast", *options)
    assert run.status == 0, run.stderr
    assert [each["AUC mean"] > 0.9 for each in run.json["figures"].values()][:1] == [True] * int(repeats)

    hard, easy = project.write("keys.ofn", keyed(12) + EASY), project.write("easy.ofn", EASY)
    chosen = {"select": ["reasoner-timeout"], "reasoner": [reasoner], "time_limit": 30}
    assert project.lint(hard, **chosen).diagnostics == []
    project.write("ontolint.toml", 'forecast-model = "ours.msgpack"')
    (finding,) = project.lint(hard.name, easy.name, **chosen).diagnostics
    assert finding.file == "keys.ofn"
    assert "9.9; from 16 runs of yours" in finding.notes[-1]
    assert ForecastModel("ours.msgpack")["elk"] == ForecastModel()["elk"]


@pytest.mark.parametrize(
    ("count", "changes", "message"),
    [
        (0, {}, "no records"),
        (2, {"features_version": 0}, "from another version"),
        (2, {"features": {"OLAS": 3}}, "missing or impossible number"),
        (2, {"reasoner": "racer"}, "needs 10 decided runs"),
    ],
)
def test_unusable_records_are_a_usage_error(project, count, changes, message):
    append_records("runs.jsonl", records(count, **changes))
    run = project.run("train", "forecast", "--records", "runs.jsonl", "-o", "ours.msgpack")
    assert (run.status, message in run.stderr) == (2, True), run.stderr
    assert not (project.folder / "ours.msgpack").exists()
