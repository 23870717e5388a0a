"""The work that instance data makes, and the warnings that follow from it."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.forecasts import analysis_of, axioms_in, keyed_customers

STAR = " ".join(f"ObjectPropertyAssertion(:worksFor :p{number} :acme)" for number in range(10))
REACHED = "EquivalentClasses(:Reached ObjectSomeValuesFrom(:r :Marked))"
PATH = " ".join(f"ObjectPropertyAssertion(:r :p{number} :p{number + 1})" for number in range(9))


def atom(role, start, end):
    return f"ObjectPropertyAtom(:{role} Variable(:{start}) Variable(:{end}))"


def rule(*body, head=None):
    return f"DLSafeRule(Body({' '.join(body)}) Head({head or atom('knows', 'x', 'y')}))"


def data_atom(individual):
    return f"DataPropertyAtom(:id Variable(:{individual}) Variable(:v))"


def values(role, count, different=1000):
    return " ".join(f'DataPropertyAssertion(:{role} :p{number} "{number % different}")' for number in range(count))


STAFF = "ObjectInverseOf(:worksFor)"
BOTH = "ObjectIntersectionOf(:Manager :Retired)"
DIFFERENT = "DifferentIndividualsAtom(Variable(:x) Variable(:y))"
COLLEAGUES = rule(atom("worksFor", "x", "z"), atom("worksFor", "y", "z"))
COMPOUND_KEY = f"HasKey(owl:Thing () (:id :code)) {values('id', 10)} {values('code', 10)}"


@pytest.mark.parametrize(
    ("feature", "text", "work"),
    [
        ("key_pairs", keyed_customers(10), 100),
        ("key_pairs", keyed_customers(10, "HasKey(:Party () (:id)) SubClassOf(:Customer :Party)"), 100),
        ("key_pairs", keyed_customers(10, "HasKey(:Party () (:id)) DataPropertyDomain(:id :Party)"), 100),
        ("key_pairs", keyed_customers(10, "HasKey(:Party () (:id))"), 0),
        ("key_pairs", f"HasKey(owl:Thing (:r) ()) {PATH}", 9),
        ("key_choices", keyed_customers(10, "HasKey(:Customer () (:id :code)) SubDataPropertyOf(:id :code)"), 100),
        ("key_choices", keyed_customers(10), 0),
        ("rule_matches", STAR + rule(atom("worksFor", "x", "z"), atom("worksFor", "y", "z")), 100),
        ("rule_matches", STAR + rule(atom("worksFor", "x", "z"), atom("worksFor", "z", "y")), 0),
        ("rule_matches", PATH + rule(atom("r", "x", "z"), atom("r", "z", "y"), head=atom("r", "x", "y")), 120),
        ("key_disjunctions", keyed_customers(10), 100),
        ("key_disjunctions", f"HasKey(owl:Thing (:r) ()) {PATH}", 0),
        ("key_disjunctions", f"HasKey(owl:Thing (:worksFor) (:id)) {STAR} {values('id', 4)}", 16),
        ("key_disjunctions", f"HasKey(owl:Thing (:r) (:id)) {PATH} {values('id', 4)}", 4),
        ("key_guesses", f"HasKey(owl:Thing () (:id :code)) {values('id', 10)} {values('code', 10, 3)}", 900),
        ("key_guesses", f"{COMPOUND_KEY} FunctionalDataProperty(:id)", 0),
        ("rule_disjunctions", STAR + COLLEAGUES, 0),
        ("rule_disjunctions", STAR + COLLEAGUES.replace("Body(", f"Body({DIFFERENT}"), 100),
        ("rule_disjunctions", values("id", 10) + rule(data_atom("x"), data_atom("y")), 100),
        ("rule_matches", values("id", 10) + rule(data_atom("x"), data_atom("y")), 10),
        ("rule_links", STAR + rule(*(atom("worksFor", each, "z") for each in "xyw")), 100),
        ("rule_links", PATH + rule(atom("r", "x", "z"), atom("r", "z", "y"), head=atom("r", "x", "y")), 45),
        ("rule_links", STAR + COLLEAGUES + rule(atom("knows", "x", "y"), head=atom("greets", "x", "y")), 200),
        ("counted_disjunctions", f"{STAR} EquivalentClasses(:Firm ObjectMinCardinality(3 {STAFF}))", 120),
        ("counted_disjunctions", f"{STAR} EquivalentClasses(:Firm ObjectMinCardinality(3 {STAFF} :Manager))", 0),
        ("counted_disjunctions", f"{STAR} SubClassOf(:Firm ObjectMaxCardinality(8 {STAFF}))", 0),
        ("counted_disjunctions", f"{STAR} ObjectPropertyRange(:worksFor ObjectMaxCardinality(8 {STAFF}))", 10),
        ("counted_disjunctions", f"{STAR} InverseFunctionalObjectProperty(:worksFor)", 0),
        ("nominal_repeats", f"{PATH} SubClassOf(ObjectHasValue(:r :p9) :A) SubClassOf(:A :B)", 18),
        ("nominal_repeats", f"{PATH} SubClassOf(ObjectHasValue(:r :p9) :A) TransitiveObjectProperty(:r)", 19),
        ("nominal_repeats", f"{PATH} {REACHED}", 0),
        ("counted_disjunctions", f"{STAR} SubClassOf(owl:Thing ObjectMaxCardinality(2 {STAFF} {BOTH}))", 0),
        ("rule_matches", STAR.replace(" :p", " _:p") + COLLEAGUES, 0),
        ("key_disjunctions", COMPOUND_KEY.replace(" :p", " _:p"), 0),
        ("implied_links", f"TransitiveObjectProperty(:r) {PATH}", 45),
        ("implied_links", f"TransitiveObjectProperty(:r) SymmetricObjectProperty(:r) {PATH}", 90),
        ("network_links", f"TransitiveObjectProperty(:r) SymmetricObjectProperty(:r) {REACHED} {PATH}", 18),
        ("network_links", f"TransitiveObjectProperty(:r) SymmetricObjectProperty(:r) {PATH}", 0),
        ("network_links", f"TransitiveObjectProperty(:r) {REACHED} {PATH}", 0),
        ("different_pairs", "DifferentIndividuals(:a :b :c :d)", 6),
    ],
)
def test_the_work_is_counted(feature, text, work):
    assert analysis_of(axioms_in(text))[feature] == work


LINKS = st.sets(st.tuples(st.sampled_from("rs"), st.sampled_from("abcd"), st.sampled_from("abcd")), min_size=1)


@given(LINKS, st.lists(st.tuples(st.sampled_from("rs"), st.integers(0, 3), st.booleans()), min_size=1, max_size=4))
def test_the_matches_of_a_body_without_cycles_are_counted_exactly(links, steps):
    joins = []
    for number, (role, earlier, forwards) in enumerate(steps, start=1):
        ends = (earlier % number, number)
        joins.append((role, *(ends if forwards else ends[::-1])))
    text = " ".join(f"ObjectPropertyAssertion(:{role} :{start} :{end})" for role, start, end in links)
    text += rule(*(atom(role, f"v{start}", f"v{end}") for role, start, end in joins))
    bindings = product("abcd", repeat=len(joins) + 1)
    matches = [each for each in bindings if all((role, each[start], each[end]) in links for role, start, end in joins)]
    assert analysis_of(axioms_in(text))["rule_matches"] == len(matches)
    # What it concludes is handed on to the next rule.
    text = text.replace(atom("knows", "x", "y"), atom("knows", "v0", f"v{len(joins)}"))
    text += rule(atom("knows", "x", "y"), head=atom("greets", "x", "y"))
    assert analysis_of(axioms_in(text))["rule_matches"] == len(matches) + len({(each[0], each[-1]) for each in matches})


def test_a_definition_that_counts_the_values_of_a_hub_is_blamed(project):
    staff = "\n".join(f"ObjectPropertyAssertion(:worksFor :p{number} :acme)" for number in range(600))
    large = f"EquivalentClasses(:Large ObjectMinCardinality(3 {STAFF}))\n{staff}"
    (finding,) = project.lint(project.write("a.ofn", large), select=["reasoner-timeout"]).diagnostics
    assert finding.line == 1
    assert finding.notes[0] == "counted values: a limit of 2 values is checked on 1 individual with up to 600"
    some = f"EquivalentClasses(:Employer ObjectSomeValuesFrom({STAFF} owl:Thing))\n{staff}"
    assert project.lint(project.write("a.ofn", some), select=["reasoner-timeout"]).diagnostics == []


def test_an_enumeration_that_overflows_hermits_stack_is_foreseen_as_a_crash(project):
    members = " ".join(f":p{number}" for number in range(4000))
    path = project.write("a.ofn", f"EquivalentClasses(:Member ObjectOneOf({members}))")
    report = project.lint(path, select=["reasoner-halt", "reasoner-timeout"])
    assert [(each.rule, each.line) for each in report.diagnostics] == [("reasoner-halt", 1)]


def test_a_key_over_many_individuals_is_blamed_and_its_look_alike_is_not(project):
    options = {"select": ["reasoner-timeout"], "time_limit": 15}
    (finding,) = project.lint(project.write("a.ofn", keyed_customers(3000)), **options).diagnostics
    assert (finding.line, finding.notes[0]) == (1, "keys: 1 key over 9,000,000 pairs of individuals")
    assert "remove the first hotspot" in finding.help
    unused = keyed_customers(3000, "HasKey(:Supplier () (:id))")
    assert project.lint(project.write("a.ofn", unused), **options).diagnostics == []


@pytest.mark.parametrize(
    ("file", "failing"),
    [
        ("haskey.ttl", {"hermit", "pellet"}),
        ("swrl-colleagues.ttl", {"hermit", "pellet", "konclude"}),
        ("plant-network.ttl", {"pellet", "konclude"}),
    ],
)
def test_the_observed_time_outs_are_foreseen(project, shared_source, file, failing):
    forecast = project.fixtures(shared_source / "cases/forecast" / file, time_limit=15).get("forecast")
    reasoners = forecast.of_each(["hermit", "pellet", "konclude"])
    assert {each.name for each in reasoners if each.probabilities["timeout"] > 0.4} == failing


def test_a_key_that_fills_hermits_heap_gets_a_warning_at_the_default_limit(project, shared_source):
    report = project.lint(shared_source / "cases/forecast/haskey.ttl", select=["reasoner-timeout"])
    assert [each.reasoner for each in report.diagnostics] == ["hermit"]
