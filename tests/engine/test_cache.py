import os
from pathlib import Path
from unittest.mock import Mock

import pytest
from support.teams import classes, header

from ontolint.engine import cache
from ontolint.engine.session import Session

CYCLE = classes("A<B", "B<A", header=header("b"))


@pytest.fixture
def parsed(monkeypatch):
    names, parse = [], Session.parse
    monkeypatch.setattr(Session, "parse", lambda self, content: names.append(content.name) or parse(self, content))
    return names


def entries():
    return [path for path in Path(os.environ["ONTOLINT_CACHE_DIR"]).rglob("*") if path.is_file()]


def test_a_shared_import_is_parsed_once_and_a_warm_run_parses_nothing(project, parsed):
    project.write("a.ttl", header("a", "b"))
    project.write("c.ttl", header("c", "b"))
    project.write("b.ttl", CYCLE)
    cold = project.run("--format", "json", "-j1")
    assert sorted(parsed) == ["a.ttl", "b.ttl", "c.ttl"]
    assert [each["rule"] for each in cold.json["diagnostics"]] == ["subclass-cycle"]
    assert project.run("--format", "json", "-j1") == cold
    assert len(parsed) == 3


def test_a_change_to_an_import_a_setting_or_a_named_file_is_seen(project):
    project.write("a.ttl", header("a", "b") + ":B rdfs:subClassOf :A .")
    project.write("b.ttl", classes("A<B", header=header("b")))
    assert project.lint("a.ttl").diagnostics
    assert not project.lint("a.ttl", ignore="subclass-cycle").diagnostics
    project.write("b.ttl", classes("A<C", "B<C", header=header("b")))
    assert not project.lint("a.ttl").diagnostics
    for kind, rows in (("NamedIndividual", 0), ("Ontology", 1)):
        project.write("q.rq", f"SELECT ?s {{ ?s a <http://www.w3.org/2002/07/owl#{kind}> }} LIMIT 1")
        assert len(project.lint("b.ttl", queries="q.rq").diagnostics) == rows


def test_a_teams_check_is_never_served_from_the_cache(project):
    project.write("a.ttl", classes("A<B"))
    project.write("checks.py", "def check_flag():\n    assert open('flag').read() == 'up'")
    for flag, status in (("up", 0), ("down", 1)):
        project.write("flag", flag)
        assert project.run("--checks", "checks.py").status == status


def test_a_damaged_or_unwritable_cache_changes_nothing(project, monkeypatch):
    project.write("b.ttl", CYCLE)
    cold = project.run("--format", "json", "--no-cache")
    assert not entries()
    project.run("--format", "json")
    assert entries()
    for path in entries():
        path.write_bytes(path.read_bytes()[:-9])
    assert project.run("--format", "json") == cold
    monkeypatch.setenv("ONTOLINT_CACHE_DIR", str(project.folder / "b.ttl"))
    assert project.run("--format", "json") == cold


def test_the_cache_is_bounded(project, monkeypatch):
    monkeypatch.setattr(cache, "SHARD_ENTRIES", 2)
    for number in range(200):
        cache.Cache().put(cache.key_of(number), number)
    assert len(entries()) == 2 * 16


def test_a_bad_catalog_leaves_nothing_behind(project):
    project.write("a.ttl", header("a", "gone"))
    project.write("catalog-v001.xml", '<catalog><nextCatalog catalog="a.ttl"/></catalog>')
    assert project.lint().summary.errors == 1
    project.write("catalog-v001.xml", "<catalog/>")
    assert project.lint().summary.errors == 0


def test_a_lack_of_memory_is_not_remembered(project, monkeypatch):
    project.write("b.ttl", CYCLE)
    with monkeypatch.context() as patch:
        patch.setattr(Session, "parse", Mock(side_effect=MemoryError))
        assert "not enough memory" in project.lint().diagnostics[0].message
    assert project.lint().summary.errors == 0
