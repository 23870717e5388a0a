import pytest

from ontolint import UsageError
from ontolint.queries.dialect import RULE_OF_CHECK

ONTOLOGY = ':A a owl:Class ; rdfs:comment "c" .'
COMMENTS = "SELECT ?entity ?property ?value { ?entity ?property ?value FILTER (?value = '%s') }"


def levels(report):
    return {each.name: each.severity for each in report.rules if each.name in RULE_OF_CHECK.values()}


def test_only_the_listed_checks_run_at_their_levels(project):
    project.write("profile.txt", "\ufeff# ours\r\nwarn\tmissing_label\r\n\r\nERROR\tmissing_definition\r\n")
    report = project.lint(project.write("a.ttl", ONTOLOGY), profile="profile.txt", preset=["robot"], keyword="missing")
    assert levels(report) == {"missing-label": "warning", "missing-definition": "error"}
    assert report.exit_status == 1


def test_a_severity_in_the_settings_beats_the_profile(project):
    project.write("profile.txt", "ERROR\tmissing_label\n")
    path = project.write("a.ttl", ONTOLOGY)
    assert levels(project.lint(path, profile="profile.txt", severity={"missing_label": "info"}, keyword="missing")) == {
        "missing-label": "info"
    }


@pytest.mark.parametrize("address", ["file:./qc/my%20rule.rq", "file:qc/my rule.rq", "file:./my rule.rq"])
def test_a_query_is_found_and_an_edit_to_it_is_seen(project, address):
    project.write("qc/profile.txt", f"INFO\t{address}\n")
    path = project.write("a.ttl", ONTOLOGY)
    for value, expected in (("c", ["info"]), ("d", [])):
        project.write("qc/my rule.rq", COMMENTS % value)
        report = project.lint(path, profile="qc/profile.txt", select=["my rule"])
        assert [each.severity for each in report.diagnostics] == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("WARN\tmissing_lable", "did you mean 'missing_label'"),
        ("FATAL\tmissing_label", "expected ERROR, WARN or INFO"),
        ("missing_label", "expected ERROR, WARN or INFO"),
        ("ERROR\tfile:../sparql/gone.rq", "the query ../sparql/gone.rq is neither"),
    ],
)
def test_a_bad_line_is_named(project, line, message):
    project.write("profile.txt", f"INFO\tinvalid_xref\n{line}\n")
    run = project.run(project.write("a.ttl", ONTOLOGY), "--profile", "profile.txt")
    assert run.status == 2
    assert "profile.txt:2: " in run.stderr
    assert message in run.stderr


def test_a_missing_profile_is_named(project):
    with pytest.raises(UsageError, match=r"gone\.txt: .*cannot be read"):
        project.lint(project.write("a.ttl", ONTOLOGY), profile="gone.txt")


@pytest.mark.parametrize(
    ("name", "level"), [("ro/src/ontology/profile.txt", "error"), ("fbdv/src/ontology/qc-profile.txt", "warning")]
)
def test_real_profiles_work_as_they_are(project, shared, name, level):
    report = project.lint(
        project.write("a.ttl", ONTOLOGY), profile=str(shared / "projects" / name), keyword="label or replaced"
    )
    assert levels(report)["duplicate-label"] == level
    assert "misused-replaced-by" not in levels(report)
