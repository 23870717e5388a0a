import os
import signal
import subprocess
import sys

import pytest
from support.real_reasoners import (
    COUNTING_ON_TRANSITIVE,
    EASY,
    HARD_FOR_FACTPP,
    eventually,
    reasoner_options,
    start_ontolint,
    working_in,
)

from ontolint.reasoners.records import read_records


def record(project, *words):
    return project.run("reason", "data", "--record", "runs.jsonl", *(words or reasoner_options("factpp")))


def outcomes(path="runs.jsonl"):
    return {each.file: {run.reasoner: run.outcome for run in each.runs} for each in read_records(path)}


def test_records_hold_what_training_needs(project):
    project.write("data/easy.ofn", f"Ontology(<urn:bikes> {EASY})")
    project.write("data/refused.ofn", COUNTING_ON_TRANSITIVE)
    run = record(project)
    assert "[2/2]" in run.stderr
    assert outcomes() == {"data/easy.ofn": {"factpp": "correct"}, "data/refused.ofn": {"factpp": "halt"}}
    easy = next(each for each in read_records("runs.jsonl") if each.family == "urn:bikes")
    assert easy.features == project.fixtures("data/easy.ofn").get("features")
    assert easy.time_limit == 180


def test_only_new_content_and_new_reasoners_run_again(project):
    project.write("data/a.ofn", EASY)
    project.write("data/key.ofn", "HasKey(:A (:r) ())")
    record(project)
    before = (project.folder / "runs.jsonl").read_bytes()
    project.write("data/twin.ttl", ":Bicycle rdfs:subClassOf :Vehicle . :Tandem rdfs:subClassOf :Bicycle .")
    assert "0 new records, 3 there already" in record(project).stdout
    assert "2 new records, 1 there already" in record(project, *reasoner_options("konclude")).stdout
    assert (project.folder / "runs.jsonl").read_bytes().startswith(before)
    assert outcomes()["data/a.ofn"] == {"factpp": "correct", "konclude": "correct"}


def test_a_run_under_another_memory_limit_does_not_count(project):
    project.write("data/a.ofn", EASY)
    record(project, "--memory-limit", "512", *reasoner_options("konclude"))
    record(project)
    assert "1 new record" in record(project, *reasoner_options("konclude")).stdout
    assert "0 new records" in record(project, "--memory-limit", "512", *reasoner_options("konclude")).stdout


def test_a_line_cut_short_by_a_kill_is_run_again(project):
    project.write("data/a.ofn", EASY)
    record(project)
    path = project.folder / "runs.jsonl"
    path.write_bytes(path.read_bytes()[:50])
    assert "1 new record" in record(project).stdout
    assert outcomes() == {"data/a.ofn": {"factpp": "correct"}}


@pytest.mark.parametrize(
    ("content", "message"), [('{"format":9}\n', "has format 9"), ("my notes", "runs.jsonl:1: not a run record")]
)
def test_another_file_is_left_untouched(project, content, message):
    project.write("data/a.ofn", EASY)
    path = project.write("runs.jsonl", content)
    run = record(project)
    assert (run.status, path.read_text()) == (2, content)
    assert message in run.stderr


def test_a_broken_file_does_not_stop_the_others(project):
    project.write("data/a.ofn", "SubClassOf(:A")
    project.write("data/b.ofn", EASY)
    assert record(project).status == 1
    assert list(outcomes()) == ["data/b.ofn"]


def start_worker(address, home):
    home.mkdir()
    options = ["--no-nanny", "--no-dashboard", "--nthreads", "1", "--host", "127.0.0.1"]
    command = [sys.executable, "-m", "distributed.cli.dask_worker", address, *options]
    return subprocess.Popen(command, cwd=home, env=os.environ | {"TMPDIR": str(home)}, stderr=subprocess.DEVNULL)


def test_a_cluster_survives_the_loss_of_a_worker(project, tmp_path_factory):
    distributed = pytest.importorskip("distributed")
    options = [*reasoner_options("factpp"), "--time-limit", "1.5"]
    for number in range(3):
        project.write(f"data/hard{number}.ofn", f"{HARD_FOR_FACTPP} Declaration(Class(:Copy{number}))")
    project.write("data/plain.ofn", EASY)
    homes = [tmp_path_factory.mktemp("cluster") / "worker" for _ in range(2)]
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        workers = [start_worker(cluster.scheduler_address, home) for home in homes]
        try:
            eventually(lambda: len(cluster.scheduler.workers) == 2)
            words = ["reason", "data", "--record", "runs.jsonl", "--cluster", cluster.scheduler_address, *options]
            with start_ontolint(*words, scratch=project.folder / "scratch") as ontolint:
                eventually(lambda: any("run.conf" in words for words in working_in(homes[0])))
                workers[0].send_signal(signal.SIGKILL)
                log = ontolint.stderr.read()
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert ontolint.returncode == 0, log
    expected = {f"data/hard{number}.ofn": {"factpp": "timeout"} for number in range(3)}
    assert outcomes() == expected | {"data/plain.ofn": {"factpp": "correct"}}
    assert len((project.folder / "runs.jsonl").read_text().splitlines()) == 4
    assert working_in(homes[0]) == []
