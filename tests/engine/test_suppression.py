import subprocess

import pytest
from support.teams import adopt_rule, classes, found, header

TWO = classes("A<Bad", "B<Bad")


@pytest.mark.parametrize(
    ("annotation", "lines"),
    [
        (':A ontolint:ignore "under-bad: agreed" .', [3]),
        (':A ontolint:ignore "unresolved-import, under-*: agreed"@en .', [3]),
        (
            "[] a owl:Axiom ; owl:annotatedSource :B ; owl:annotatedProperty rdfs:subClassOf ; "
            'owl:annotatedTarget :Bad ; ontolint:ignore "under-bad: agreed" .',
            [2],
        ),
        ('<http://example.org/o> a owl:Ontology ; ontolint:ignore "under-bad: agreed" .', []),
    ],
)
def test_annotations(project, annotation, lines):
    adopt_rule(project)
    project.write("a.ttl", TWO + annotation)
    report = project.lint()
    assert found(report) == [("under-bad", "a.ttl", line) for line in lines]
    assert report.summary.suppressed == 2 - len(lines)


@pytest.mark.parametrize("text", ["under-bad", "under-bd: a typo", ": no rule"])
def test_a_faulty_annotation_suppresses_nothing_and_is_reported(project, text):
    adopt_rule(project)
    project.write("a.ttl", TWO + f':A ontolint:ignore "{text}" .')
    assert [each.rule for each in project.lint().diagnostics] == ["under-bad", "under-bad", "invalid-suppression"]


def test_settings_by_term_fingerprint_and_path(project):
    adopt_rule(project)
    project.write("a.ttl", TWO)
    second = project.lint().diagnostics[1].fingerprint
    for narrowing, lines in [('term = ":A"', [3]), (f'fingerprint = "{second}"', [2]), ('path = "a.*"', [])]:
        adopt_rule(project, f'[[suppress]]\nrule = "under-bad"\nreason = "agreed"\n{narrowing}')
        assert [each.line for each in project.lint().diagnostics] == lines


def test_a_suppression_is_unused_only_if_the_run_could_have_used_it(project):
    adopt_rule(project, '[[suppress]]\nrule = "under-bad"\nreason = "agreed"\nterm = ":B"')
    project.write("a.ttl", classes("A<Good"))
    project.write("b.ttl", classes("B<Bad"))
    assert found(project.lint("a.ttl")) == found(project.lint()) == []
    project.write("b.ttl", classes("B<Good") + ':B ontolint:ignore "under-bad: agreed" .')
    assert found(project.lint()) == [("unused-suppression", "b.ttl", 3), ("unused-suppression", "ontolint.toml", 4)]
    assert found(project.lint(ignore=["under-bad"])) == []


def test_an_annotation_survives_a_save_by_the_owl_api(project, robot_jar):
    adopt_rule(project)
    source = project.write("a.ttl", TWO + ':A ontolint:ignore "under-bad: agreed" .')
    subprocess.run(["java", "-jar", robot_jar, "convert", "-i", source, "-o", "saved.owl"], check=True)
    assert [each.entity for each in project.lint("saved.owl").diagnostics] == ["http://example.org/#B"]


def test_an_annotation_that_another_root_needs_is_not_unused(project):
    ignore = ':A ontolint:ignore "subclass-cycle: known" .'
    project.write("shared.ttl", classes("A<B", header=header("shared")) + ignore)
    project.write("loop.ttl", classes("B<A", header=header("loop", "shared")))
    project.write("quiet.ttl", header("quiet", "shared"))
    assert project.run("--changed", "quiet.ttl", "--format", "json").json["diagnostics"] == []
