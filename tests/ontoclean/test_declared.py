import csv
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.ontoclean_cases import bad_edges, declare, lint, tags_of, taxonomy

from ontolint import UsageError

GUFO = "http://purl.org/nemo/gufo#"
FORBIDDEN = {
    ("~R", "+R"): "rigidity",
    ("+I", "-I"): "identity",
    ("+U", "-U"): "unity",
    ("+U", "~U"): "unity",
    ("~U", "+U"): "unity",
    ("+D", "-D"): "dependence",
}
SIGNS = {"R": "+-~", "I": "+-", "U": "+-~", "D": "+-"}
PAIRS = [(upper + letter, lower + letter) for letter, signs in SIGNS.items() for upper, lower in product(signs, signs)]


@pytest.mark.parametrize(("upper", "lower"), PAIRS)
def test_exactly_the_forbidden_pairs_are_errors(project, upper, lower):
    report = lint(project, taxonomy("B<A") + declare(A=upper, B=lower))
    assert bad_edges(report) == ([(FORBIDDEN[upper, lower], "B")] if (upper, lower) in FORBIDDEN else [])
    assert all((finding.severity, finding.confidence) == ("error", 1) for finding in report.diagnostics)


def test_an_edge_that_breaks_several_constraints_is_reported_once_and_its_descendants_not_at_all(project):
    text = taxonomy("B<A C<B") + declare(A="~R +I +U +D", B="+R -I -U -D", C="+R -I -U -D")
    assert bad_edges(lint(project, text)) == [("rigidity", "B")]


def test_a_violation_at_a_distance_stays_an_error_whatever_is_guessed_in_between(project):
    (finding,) = lint(project, taxonomy("Person<A C<Person") + declare(A="~R", C="+R")).diagnostics
    assert (finding.line, finding.severity) == (2, "error")
    assert finding.message == "rigid 'C' is placed under anti-rigid 'A', through 'Person'"


def test_a_very_long_path_is_cut_short(project):
    chain = " ".join(f"N{number + 1}<N{number}" for number in range(3000))
    (finding,) = lint(project, taxonomy(chain) + declare(N0="~R", N3000="+R"), declared_only=True).diagnostics
    assert finding.notes[-1].endswith("'N2995' < ... < 'N0'")


@pytest.mark.parametrize(
    "axiom",
    [
        ":B owl:equivalentClass :A .",
        ":B rdfs:subClassOf [ owl:intersectionOf (:A :X) ] .",
        ":B owl:equivalentClass [ owl:intersectionOf (:A [ owl:onProperty :p ; owl:someValuesFrom :X ]) ] .",
        ":A owl:equivalentClass [ owl:unionOf (:B :X) ] .",
        ":B rdfs:subClassOf :X . :X owl:equivalentClass :Y . :Y owl:equivalentClass :Z . :Z rdfs:subClassOf :A .",
    ],
)
def test_constraints_hold_through_equivalences_and_intersections(project, axiom):
    assert bad_edges(lint(project, axiom + declare(A="~R", B="+R"))) == [("rigidity", "B")]


def test_an_equivalence_that_is_wrong_both_ways_is_one_finding(project):
    assert len(lint(project, ":A owl:equivalentClass :B ." + declare(A="+U", B="~U")).diagnostics) == 1


@given(
    edges=st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=9),
    rigidity=st.lists(st.sampled_from(["+R", "-R", "~R", None]), min_size=6, max_size=6),
)
def test_removing_the_reported_edges_leaves_no_violation_and_each_was_part_of_one(project, edges, rigidity):
    def above(start, graph):
        seen = {start}
        for _ in rigidity:
            seen |= {parent for child, parent in graph if child in seen}
        return seen

    def is_violated(child, parent, graph):
        return rigidity[child] == "+R" and any(rigidity[each] == "~R" for each in above(parent, graph))

    text = declare(**{f"N{number}": tag for number, tag in enumerate(rigidity) if tag}) + ":N0 a owl:Class ."
    tags = tags_of(project, text + taxonomy(" ".join(f"N{a}<N{b}" for a, b in edges)), declared_only=True)
    reported = {tuple(int(iri[-1]) for iri in each.edge) for each in tags.violations}
    assert all(is_violated(*edge, edges) for edge in reported)
    assert not any(is_violated(*edge, edges - reported) for edge in edges - reported)


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        (f":A a <{GUFO}RoleMixin> .", ("~R", "-I", None, None)),
        (f":A a :Species . :Species rdfs:subClassOf <{GUFO}Kind> .", ("+R", "+I", None, None)),
        (":A a <http://www.ontoclean.org/ontoclean-dl-v1.owl#AntiUnityClass> .", (None, None, "~U", None)),
        (':A :rigidity "anti-rigid" ; :identity "+I" ; :unity "-" ; :dependence "+d" .', ("~R", "+I", "-U", "+D")),
        (':A :P_1 "+O" . :P_1 a owl:AnnotationProperty ; rdfs:label "identity" .', ("+R", "+I", None, None)),
        (':A ontolint:rigidity "-R", "~R" .', ("~R", None, None, None)),
        (':A :identity "a passport number" .', (None, None, None, None)),
    ],
)
def test_the_ways_to_declare_a_tag(project, statement, expected):
    tagged = tags_of(project, f":A a owl:Class . {statement}", declared_only=True)[":A"]
    assert (tagged.rigidity, tagged.identity, tagged.unity, tagged.dependence) == expected


@pytest.mark.parametrize(
    ("statement", "severity", "words"),
    [
        (':A ontolint:rigidity "+R", "~R" .', "error", "both +R and ~R"),
        (f":A a <{GUFO}Kind>, <{GUFO}Role> .", "error", "both +R and ~R"),
        (':A ontolint:rigidity "~R" ; ontolint:identity "+O" .', "warning", "both +O and ~R"),
        (':A ontolint:rigidity "stiff" .', "error", "which is no tag"),
    ],
)
def test_a_contradiction_within_one_class_is_one_finding(project, statement, severity, words):
    (finding,) = lint(project, statement + taxonomy("B<A") + declare(B="~R")).diagnostics
    assert (finding.rule, finding.severity) == ("ontoclean-contradiction", severity)
    assert words in finding.message


def test_a_tag_file_declares_tags_and_overrules_the_ontology(project):
    project.write("tags.toml", 'format = 1\n[tags]\n":A" = "~R"\n"http://example.org/#B" = "+R+I"\n":Gone" = "+R"')
    (finding,) = lint(project, taxonomy("B<A") + declare(A="+R"), tag_file=["tags.toml"]).diagnostics
    assert finding.severity == "error"
    assert "is ~R in tags.toml" in finding.notes[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 2", "has format 2"),
        ("[tags]", "`format`"),
        ("format = 1\n[tags", "line 2|end of document"),
        ('format = 1\n[tags]\n":A" = "+X"', "gives :A '.X'"),
        ('format = 1\n[tags]\n":A" = "+R ~R"', "two tags for one"),
        (None, "tags.toml"),
    ],
)
def test_a_bad_tag_file_is_a_usage_error(project, text, words):
    if text:
        project.write("tags.toml", text)
    with pytest.raises(UsageError, match=words):
        lint(project, taxonomy("B<A"), tag_file=["tags.toml"])


def table_as_turtle(path, keep=lambda row: True):
    def name(text):
        return f"<http://example.org/#{text.replace(' ', '_').replace(':', '_')}>"

    with path.open(newline="") as stream:
        rows = list(filter(keep, csv.DictReader(stream, delimiter="\t")))
    lines = [f"{name(row['class'])} a owl:Class ." for row in rows]
    for row in rows:
        columns = ("rigidity", "identity", "own_identity", "unity", "dependence")
        lines += [f'{name(row["class"])} :{column} "{row[column]}" .' for column in columns if row[column]]
        lines += [f"{name(row['class'])} rdfs:subClassOf {name(each)} ." for each in row["parents"].split("|") if each]
    return "\n".join(lines)


MESSY = [
    *[("rigidity", name) for name in ("Animal", "Apple", "Organization", "Person", "Social_entity")],
    *[("unity", name) for name in ("Caterpillar", "Living_being", "Physical_object")],
]


@pytest.mark.parametrize("declared_only", [True, False])
@pytest.mark.parametrize(
    ("which", "edges", "suppliers"),
    [("messy", MESSY, ["Butterfly", "Caterpillar", "Country", "Legal_agent"]), ("cleaned", [], ["Legal_agent"])],
)
def test_guarino_and_weltys_taxonomies(project, shared_source, declared_only, which, edges, suppliers):
    text = table_as_turtle(
        shared_source / "data/ontoclean/guarino_welty_2000.tsv", lambda row: row["taxonomy"] == which
    )
    found = bad_edges(lint(project, text, declared_only=declared_only))
    assert found == [("contradiction", name) for name in suppliers] + edges


def test_grubers_sensor_ontology_has_no_bad_edge(project, shared_source):
    assert bad_edges(lint(project, table_as_turtle(shared_source / "data/ontoclean/gruber_sensor.tsv"))) == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("gufo_example_invalid.ttl", [("rigidity", "Manager")]),
        *[(name, []) for name in ("gufo_example.ttl", "gufo.ttl", "scal_punned.ttl", "trans_punned.ttl")],
    ],
)
def test_published_files(project, shared_source, name, expected):
    text = (shared_source / "data/ontoclean/owl" / name).read_text()
    assert bad_edges(lint(project, text, no_imports=True)) == expected


@pytest.mark.parametrize(
    "edge", [":B oc:subClassOf :A .", "oc:hasSubClass a owl:ObjectProperty . :A oc:hasSubClass :B ."]
)
def test_ontoclean_dl_states_its_hierarchy_between_individuals(project, edge):
    prefixes = (
        "@prefix oc: <http://www.meteck.org/teaching/ontologies/ontoclean-dl.owl#> . @prefix : <http://example.org/#> ."
        "@prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
    )
    (finding,) = lint(project, f"{prefixes}:A a oc:AntiRigidClass . :B a oc:RigidClass .\n{edge}").diagnostics
    assert (finding.rule, finding.line) == ("ontoclean-rigidity", 3)
