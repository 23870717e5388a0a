import csv
import io

import pytest


def table(project, text, format, *words):
    run = project.run(project.write("a.ttl", text), "--preset=robot", f"--format={format}", *words)
    return list(csv.reader(io.StringIO(run.stdout), delimiter="," if format == "csv" else "\t"))


@pytest.mark.parametrize("format", ["tsv", "csv"])
def test_the_columns_are_robots(project, format):
    text = r'obo:GO_1 a owl:Class ; rdfs:label "a,\t\"b\"\n"@en .'
    assert table(project, text, format, "--select=missing-definition,label-formatting") == [
        ["Level", "Rule Name", "Subject", "Property", "Value"],
        ["ERROR", "label_formatting", "GO:1", "rdfs:label", 'a,\t"b"\n@en'],
        ["WARN", "missing_definition", "GO:1", "IAO:0000115", ""],
    ]


@pytest.mark.parametrize("label", ["=1+1 ", "+1 ", "-1 ", "@SUM(A1) ", " =1"])
def test_a_formula_stays_text(project, label):
    rows = table(project, f':A a owl:Class ; rdfs:label "{label}" .', "csv", "--select=label-whitespace")
    assert rows[1][4] == f"'{label}"


def test_control_characters_are_spelt_out(project):
    rows = table(project, r':A a owl:Class ; rdfs:label "\u001b[2J\r " .', "tsv", "--select=label-whitespace")
    assert rows[1][4] == r"\x1b[2J\r "


def test_a_finding_without_columns_gives_its_place_and_message(project):
    level, rule, subject, _, value = table(project, ":A a\n, .", "tsv", "--select=missing-label")[1]
    assert (level, rule, subject) == ("ERROR", "syntax-error", f"{project.folder}/a.ttl:2")
    assert "Turtle" in value
