"""The probe: a contradiction ends a reasoner's run at once, so it is no time-out."""

import pytest
from support.forecasts import EASY

CLASH = "DisjointClasses(:Open :Shut) ClassAssertion(:Open :door) ClassAssertion(:Shut :door)"
# With a nominal, the test of each class takes in every individual.
SLOW = "\n".join(
    [
        "EquivalentClasses(:Local ObjectHasValue(:in :town))",
        *(f"SubClassOf(:C{number} ObjectSomeValuesFrom(:part :C{number // 2}))" for number in range(4000)),
        *(f"ClassAssertion(:C{number % 4000} :i{number})" for number in range(12_000)),
    ]
)


def warnings(project, text):
    return project.lint(project.write("a.ofn", text), select=["reasoner-timeout"]).diagnostics


def test_a_contradiction_takes_the_warning_away(project):
    assert len(warnings(project, SLOW)) == 1
    assert warnings(project, f"{SLOW}\n{CLASH}") == []


def test_without_the_library_the_warning_stays(project, monkeypatch):
    monkeypatch.setattr("ontolint.infer.library._idle", {})
    monkeypatch.setattr("ontolint.infer.library.library_folder", lambda: None)
    assert len(warnings(project, f"{SLOW}\n{CLASH}")) == 1


def test_an_easy_ontology_is_not_probed(project, monkeypatch):
    monkeypatch.setattr("ontolint.forecast.probe.proves_inconsistency", lambda *_: pytest.fail("probed"))
    forecast = project.fixtures(project.write("a.ofn", f"{EASY}\n{CLASH}")).get("forecast")
    assert forecast.of("hermit").failure < 0.1
