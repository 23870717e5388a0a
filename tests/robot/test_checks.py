from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ontolint.engine.session import Session
from ontolint.queries.dialect import RULE_OF_CHECK
from ontolint.settings import Settings

FAULTS = Path(__file__).with_name("faults.ofn")
RULES = list(RULE_OF_CHECK.values())
EX = "http://example.org/#"


def terms(report, rule):
    assert report.summary.rules_crashed == 0
    return sorted(each.entity.removeprefix(EX) for each in report.diagnostics if each.rule == rule)


def test_the_presets_hold_the_checks():
    rules = Session(Settings()).rules
    assert sorted(name for name, rule in rules.items() if "robot" in rule.presets) == sorted(RULES)
    added = {name for name, rule in rules.items() if "obo" in rule.presets} - set(RULES)
    assert added >= {"owldef-self-reference", "iri-range", "label-with-iri", "multiple-replaced-by", "dc-properties"}
    assert not any("default" in rules[name].presets for name in RULES)


@pytest.mark.parametrize("preset", ["robot", "obo"])
def test_findings_stand_at_their_axioms(project, preset):
    lines = FAULTS.read_text().split("\n")
    found = {
        each.rule: lines[each.line - 1] for each in project.lint(FAULTS, preset=[preset], select=RULES).diagnostics
    }
    assert "FMA 7088" in found["invalid-xref"]
    assert ":slim" in found["missing-subset-declaration"]
    assert ":Lung :Viscus" in found["deprecated-class-reference"]
    assert found["missing-ontology-title"].startswith("Ontology(")


def test_translations_count_only_as_robot(project):
    text = ':A a owl:Class ; rdfs:label "a"@en, "ein"@de ; obo:IAO_0000115 "Ä."@de, "A."@en .'
    path = project.write("a.ttl", text + ' :B a owl:Class ; rdfs:label "b"@en, "bee"@en, "a"@de .')
    as_robot, as_obo = (project.lint(path, preset=[preset], select=RULES) for preset in ("robot", "obo"))
    assert terms(as_robot, "multiple-labels") == ["A", "A", "B", "B", "B"]
    assert terms(as_obo, "multiple-labels") == ["B"]
    assert terms(as_robot, "multiple-definitions") == ["A", "A"]
    assert terms(as_robot, "lowercase-definition") == ["A"]
    for rule in ("multiple-definitions", "lowercase-definition", "duplicate-label"):
        assert terms(as_obo, rule) == []


@pytest.fixture
def importer(project):
    project.write(
        "b.ttl",
        """<urn:b> a owl:Ontology .
        :Imported a owl:Class ; rdfs:label "organ" . :Nameless a owl:Class ; rdfs:subClassOf :Imported .
        :Old a owl:Class ; owl:deprecated true ; obo:IAO_0100001 :Imported .""",
    )
    return project.write(
        "a.ttl",
        """<urn:a> a owl:Ontology ; owl:imports <urn:b> .
        :Imported rdfs:subClassOf owl:Thing .
        :Own a owl:Class ; rdfs:label "organ" ; rdfs:subClassOf :Old .""",
    )


def test_obo_looks_in_the_closure_and_reports_on_own_terms(project, importer):
    report = project.lint(importer, preset=["obo"], select=RULES)
    assert terms(report, "missing-label") == []
    assert terms(report, "duplicate-label") == terms(report, "deprecated-class-reference") == ["Own"]
    by_rule = {each.rule: each for each in report.diagnostics}
    assert by_rule["duplicate-label"].related[0].file == "b.ttl"
    assert "organ" in by_rule["deprecated-class-reference"].help


def test_robot_sees_the_file_alone(project, importer):
    report = project.lint(importer, preset=["robot"], select=RULES)
    assert terms(report, "missing-label") == ["Imported"]
    assert terms(report, "duplicate-label") == terms(report, "deprecated-class-reference") == []


@pytest.mark.parametrize("preset", ["robot", "obo"])
def test_a_base_iri_narrows_the_terms(project, preset):
    path = project.write("a.ttl", ":A rdfs:subClassOf :B . obo:GO_1 rdfs:subClassOf :A .")
    report = project.lint(path, preset=[preset], select=RULES, base_iri=[EX])
    assert terms(report, "missing-label") == (["A"] if preset == "robot" else ["A", "B"])


@pytest.mark.parametrize("preset", ["robot", "obo"])
@settings(max_examples=8)
@given(random=st.randoms(use_true_random=False))
def test_the_order_of_the_axioms_changes_nothing(project, preset, random):
    lines = FAULTS.read_text().replace("heart\nvalve", "heart\tvalve").splitlines()

    def findings(axioms):
        path = project.write("a.ofn", "\n".join([*lines[:9], *axioms, ")"]))
        found = project.lint(path, preset=[preset], select=RULES).diagnostics
        return sorted((each.rule, each.message, each.fingerprint) for each in found)

    assert findings(random.sample(lines[9:-1], len(lines) - 10)) == findings(lines[9:-1])


def test_a_redundant_parent_is_found_through_a_chain_but_not_in_a_cycle(project):
    chain = "".join(f"SubClassOf(:C{number} :C{number + 1}) " for number in range(3000))
    others = "SubClassOf(:C0 :C3000) SubClassOf(:X :P) SubClassOf(:X :Q) EquivalentClasses(:P :Q) SubClassOf(:X :C9)"
    report = project.lint(project.write("a.ofn", chain + others), select=["redundant-subclass-of"])
    assert terms(report, "redundant-subclass-of") == ["C0"]


def test_odks_checks_leave_imports_alone(project):
    project.write("b.ttl", '<urn:b> a owl:Ontology . :B a owl:Class ; dc:creator "b" ; dcterms:contributor "b" .')
    text = '<urn:a> a owl:Ontology ; owl:imports <urn:b> ; dc:creator "a" . :A a owl:Class ; dcterms:contributor "a" .'
    report = project.lint(project.write("a.ttl", text), select=["dc-properties", "iri-range"])
    assert (terms(report, "dc-properties"), terms(report, "iri-range")) == (["urn:a"], ["A"])
