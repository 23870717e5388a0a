"""The study from table to report."""

import argparse
import csv
import io
import json
from dataclasses import replace

import numpy as np
import pytest

from ontolint.cli import train_paper
from ontolint.errors import UsageError
from ontolint.training.paper.candidates import LEARNERS, MODELS
from ontolint.training.paper.catalogue import FEATURES, OUTCOMES, REASONERS
from ontolint.training.paper.duplicates import near_duplicate_groups
from ontolint.training.paper.folds import split_rows
from ontolint.training.paper.protocol import Fold, run_fold
from ontolint.training.paper.table import packaged_table, read_csv, read_matrix
from ontolint.training.parallel import parallel_map


@pytest.fixture
def records():
    """Sixty ontologies. Every reasoner times out on those with many unions."""
    rng = np.random.default_rng(0)
    return [
        dict.fromkeys(FEATURES, 0)
        | {name: rng.integers(1, 10_000) for name in ("class_count", "obj_property_count", "Tbox_size")}
        | {"ontology": f"{row}.owl", "Profile": "DL", "expressivity": rng.choice(["ALC", "SROIQ(D)", "SHIF"])}
        | {"Union": rng.uniform(80, 90) if row % 3 == 0 else rng.uniform(0, 10)}
        | {f"label_{reasoner}": "timeout" if row % 3 == 0 else "correct" for reasoner in REASONERS}
        for row in range(60)
    ]


@pytest.fixture
def write(tmp_path):
    def write_csv(records):
        with (path := tmp_path / "table.csv").open("w", newline="") as stream:
            writer = csv.DictWriter(stream, list(records[0]))
            writer.writeheader()
            writer.writerows(records)
        return path

    return write_csv


def command_parser():
    parser = argparse.ArgumentParser()
    train_paper.add_options(parser)
    return parser


def train(*options, format="json"):
    namespace = argparse.Namespace(jobs=1, format=format)
    return train_paper.run(command_parser().parse_args([str(option) for option in options], namespace))


def test_the_packaged_table_has_the_papers_shape_and_counts():
    table = packaged_table()
    assert table.features.shape == (1087, 101)
    assert np.bincount(table.labels("konclude")).tolist() == [1030, 22, 27, 8]
    assert np.bincount(table.labels("jfact")).tolist() == [683, 13, 323, 68]


def test_a_saved_matrix_reads_back_unchanged(records, write, tmp_path):
    assert train("--table", write(records), "--save-matrix", tmp_path / "matrix.npz") == 0
    original, restored = read_csv(write(records)), read_matrix(io.BytesIO((tmp_path / "matrix.npz").read_bytes()))
    np.testing.assert_equal(vars(restored), vars(original))


def test_a_matrix_of_another_format_is_refused():
    np.savez(stream := io.BytesIO(), format=0)
    with pytest.raises(UsageError, match="another version"):
        read_matrix(io.BytesIO(stream.getvalue()))


@pytest.mark.parametrize(("column", "value"), [("Union", "many"), ("Union", "nan"), ("GCI", -1), ("label_more", "ok")])
def test_a_bad_cell_is_located(records, write, column, value):
    records[3][column] = value
    with pytest.raises(UsageError, match=f"row 5: {column} is"):
        read_csv(write(records))


def test_another_table_is_refused(write):
    with pytest.raises(UsageError, match="lacks"):
        read_csv(write([{"ontology": "a.owl"}]))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--table no-such-table.csv", "cannot read"),
        ("--save-matrix out.npz", "needs --table"),
        ("--reasoners hermit,elk", "unknown reasoner 'elk'"),
        ("--learners oracle", "unknown learner"),
        ("--folds 1", "--folds must be"),
        ("--folds 5000", "--folds must be"),
        ("--seed -1", "--seed must be"),
    ],
)
def test_bad_options_are_usage_errors(options, message):
    with pytest.raises(UsageError, match=message):
        train(*options.split())


def test_the_help_names_every_reasoner_and_learner():
    text = " ".join(action.help for action in command_parser()._actions)
    assert [name for name in (*REASONERS, *LEARNERS) if name not in text] == []


def test_near_duplicates_share_a_fold(records, write):
    records[1]["ontology"] = "approximated_0.owl"
    records[2] = records[1] | {"ontology": "next-version.owl", "class_count": records[1]["class_count"] + 1}
    table = read_csv(write(records))
    groups = near_duplicate_groups(table)
    assert groups[0] == groups[1] == groups[2] != groups[3]
    splits = split_rows(table.labels("more"), 5, 0, groups)
    assert sorted(np.concatenate([test for _, test in splits])) == list(range(60))
    assert all(set(groups[training]).isdisjoint(groups[test]) for training, test in splits)


def test_no_model_sees_any_label_of_a_test_row():
    table = packaged_table().rows(np.arange(0, 1087, 12))
    fold = Fold("jfact", MODELS, np.arange(0, len(table), 2), np.arange(1, len(table), 2))
    outcomes = table.outcomes.copy()
    outcomes[fold.test] = np.random.default_rng(0).integers(0, len(OUTCOMES), outcomes[fold.test].shape)
    honest, scrambled = run_fold(table, 0, fold), run_fold(replace(table, outcomes=outcomes), 0, fold)
    np.testing.assert_equal(vars(honest), vars(scrambled))


def test_the_study_finds_a_planted_cause(records, write, capsys):
    train("--table", write(records), "--folds", 2, "--reasoners", "hermit,jfact", "--learners", "svm,kernel-ridge")
    report = json.loads(capsys.readouterr().out)
    assert [(line["mean_mks"], line["grouped_mean_mks"]) for line in report["headlines"]] == [(1, 1)] * 3
    assert list(report["stratified"]) == ["hermit", "jfact"]
    assert "Union" in report["key_features"]["global"]
    assert "class_count" not in report["key_features"]["global"]
    assert report["key_features"]["by_family"]["constructors"] == {"high": 1, "medium": 0, "low": 0, "unused": 10}


def test_a_reasoner_that_never_fails_scores_zero(records, write, capsys):
    table = write([record | {"label_more": "correct"} for record in records])
    train("--table", table, "--folds", 2, "--reasoners", "more", "--learners", "svm,blend")
    assert {line["mean_mks"] for line in json.loads(capsys.readouterr().out)["headlines"]} == {0}


def test_the_text_report_depends_on_the_seed_alone(records, write, capsys):
    for record in records[::4]:
        record["label_more"] = "halt"

    def figures(seed):
        options = ("--folds", 2, "--seed", seed, "--reasoners", "more", "--learners", "neighbour")
        train("--table", write(records), *options, format="text")
        return capsys.readouterr().out.partition("\n")[2]

    first = figures(1)
    assert first == figures(1) != figures(2)
    assert "stratified/grouped" in first and "optimistic" in first


def test_parallel_map_keeps_order_and_reports_on_stderr(capsys):
    assert parallel_map(abs, [-3, 2, -1], description="Work", jobs=1) == [3, 2, 1]
    captured = capsys.readouterr()
    assert captured.out == ""
    assert "Work" in captured.err
