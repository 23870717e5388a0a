"""The same input to ontolint and to the real ROBOT."""

import re
from pathlib import Path

import pytest

from ontolint.queries.dialect import CHECKS, RULE_OF_CHECK, cell

FAULTS = Path(__file__).with_name("faults.ofn")
ONLY_ROBOTS = f"--select={','.join(RULE_OF_CHECK.values())}"

ANATOMY = """\
format-version: 1.2
ontology: ana
subsetdef: slim "the slim"

[Term]
id: ANA:1
name: organ
def: "A part of a body." [PMID:1]

[Term]
id: ANA:2
name: heart
subset: slim
synonym: "ticker" RELATED [PMID:2]
is_a: ANA:1
relationship: part_of ANA:9

[Term]
id: ANA:3
name: Heart valve
intersection_of: ANA:1
intersection_of: part_of ANA:2
disjoint_from: ANA:2

[Term]
id: ANA:4
name: obsolete viscus
is_obsolete: true
replaced_by: ANA:1

[Typedef]
id: part_of
name: part of
xref: BFO:0000050
is_transitive: true
"""
PREFIXES = """\
PREFIX owl: <http://www.w3.org/2002/07/owl#>
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX obo: <http://purl.obolibrary.org/obo/>
PREFIX oio: <http://www.geneontology.org/formats/oboInOwl#>
"""
QUERIES = {
    "undefined": "?entity a owl:Class OPTIONAL { ?entity rdfs:label ?value } MINUS { ?entity obo:IAO_0000115 ?any }",
    "capital": '?entity a owl:Class ; ?property ?value FILTER (?property = rdfs:label && REGEX(?value, "^[A-Z]"))',
    "restricted": "?entity rdfs:subClassOf [ owl:onProperty ?property ; owl:someValuesFrom ?value ]",
    "genus": "?entity owl:equivalentClass/owl:intersectionOf/rdf:rest*/rdf:first ?value FILTER isIRI(?value)",
    "cited": "[] owl:annotatedSource ?entity ; owl:annotatedProperty ?property ; oio:hasDbXref ?value",
    "retired": "?entity owl:deprecated true ; obo:IAO_0100001 ?value",
    "terms": "?entity ?property ?value FILTER (REGEX(STR(?entity), 'ANA_[123]') && !isBlank(?value))",
    "links": "VALUES ?property { owl:disjointWith oio:inSubset rdf:type } ?entity ?property ?value ; oio:id ?id",
}


def rows_of(peer, project, *words):
    project.run(*words, "--format=tsv", "--output=ours.tsv")
    return sorted(peer.read_table(project.folder / "ours.tsv"))


@pytest.mark.parametrize("options", [[], ["--base-iri", "http://purl.obolibrary.org/obo/UBERON_"]])
def test_the_table_is_robots(project, peer, robot, options):
    robot.report(FAULTS, project.folder / "theirs.tsv", *options)
    theirs = sorted(peer.read_table(project.folder / "theirs.tsv"))
    assert rows_of(peer, project, FAULTS, "--preset=robot", ONLY_ROBOTS, *options) == theirs
    assert options or {row[1] for row in theirs} == set(CHECKS) - {"invalid_entity_uri"}


def test_imports_are_unseen_as_in_robot(project, peer, robot):
    labelled = 'Declaration(Class(:A)) AnnotationAssertion(rdfs:label :A "a") SubClassOf(:B :C)'
    imported = project.write("b.ofn", f"Ontology(<http://example.org/b> {labelled})")
    commented = 'Import(<http://example.org/b>) AnnotationAssertion(rdfs:comment :A "c")'
    root = project.write("a.ofn", f"Ontology(<http://example.org/a> {commented})")
    robot.report(root, project.folder / "theirs.tsv", imports={"http://example.org/b": imported})
    theirs = sorted(peer.read_table(project.folder / "theirs.tsv"))
    assert ["ERROR", "missing_label", "http://example.org/#A", "rdfs:label", ""] in theirs
    assert rows_of(peer, project, root, "--preset=robot", ONLY_ROBOTS) == theirs


def test_a_profile_with_a_query_gives_robots_table(project, peer, robot):
    body = (
        "SELECT ?entity ?property ?value { ?entity ?property ?value FILTER (?property = rdfs:label && isIRI(?entity)) }"
    )
    query = project.write("any_label.rq", PREFIXES + body)
    profile = project.write("profile.txt", f"info\tmissing_label\nERROR\tinvalid_xref\nWARN\tfile://{query}\n")
    robot.report(FAULTS, project.folder / "theirs.tsv", "--profile", profile)
    theirs = sorted(peer.read_table(project.folder / "theirs.tsv"))
    ours = rows_of(peer, project, FAULTS, "--profile", profile, "--ignore=reasoner,ontoclean")
    assert [row for row in ours if row[1] in (*CHECKS, "any_label")] == theirs
    assert {row[1] for row in theirs} == {"missing_label", "invalid_xref", "any_label"}


@pytest.mark.parametrize("suffix", ["obo", "ofn", "owl"])
def test_queries_give_the_rows_of_robot_verify(project, peer, robot, suffix):
    source, path = project.write("source.obo", ANATOMY), project.write(f"ana.{suffix}", ANATOMY)
    if suffix != "obo":
        robot.run("convert", "--input", source, "--output", path)
    files = [
        project.write(f"sparql/{name}.rq", f"{PREFIXES}SELECT DISTINCT ?entity ?property ?value {{ {body} }}")
        for name, body in QUERIES.items()
    ]
    out = project.folder
    robot.run("verify", "--input", path, "--fail-on-violation", "false", "--output-dir", out, "--queries", *files)
    found = project.lint(path, queries=["sparql"], select=list(QUERIES)).diagnostics
    for name in QUERIES:
        rows = peer.read_table(out / f"{name}.csv")
        theirs = sorted((re.sub(r"^b\d+$", "", entity), property, cell(value)) for entity, property, value in rows)
        ours = sorted((each.entity or "", each.property or "", each.value) for each in found if each.rule == name)
        assert ours == theirs != [], name
    assert all(each.line > 3 for each in found)
