"""Shapes of instance data that are only for judging and are never trained on."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random

from ontolint import owl
from ontolint.owl import Axiom, operands
from ontolint.training.series.shapes.material import Shape, numbered

NS = "http://example.org/records#"
A, B, C, D = (owl.Variable(NS + name) for name in "abcd")


def _named(kind: str, count: int) -> list[str]:
    return numbered(NS + kind.lower(), count)


def _typed(kind: str, members: Iterable[str]) -> Iterator[Axiom]:
    return (owl.ClassAssertion(NS + kind, member) for member in members)


def _linked(property: str, pairs: Iterable[tuple[str, str]]) -> Iterator[Axiom]:
    return (owl.ObjectPropertyAssertion(NS + property, one, other) for one, other in pairs)


def _assigned(property: str, members: list[str], targets: list[str], skew: float = 0) -> Iterator[Axiom]:
    """One target for each member. The greater the skew, the more members go to the first targets."""
    weights = [(rank + 1) ** -skew for rank in range(len(targets))]
    return _linked(property, zip(members, Random(property).choices(targets, weights, k=len(members)), strict=True))


def _valued(property: str, members: list[str], period: int = 0, missing: float = 0) -> Iterator[Axiom]:
    """Values that are unique, or that repeat with the period. A share of the members has none."""
    random = Random(property)
    for number, member in enumerate(members):
        if random.random() >= missing:
            value = owl.Literal(f"{property}-{number % period if period else number}")
            yield owl.DataPropertyAssertion(NS + property, member, value)


def _batches(members: list[str], largest: int) -> Iterator[list[str]]:
    random, start = Random(largest), 0
    while start < len(members) - 1:
        size = random.randint(2, largest)
        yield members[start : start + size]
        start += size


def _lineage(members: list[str], reach: int) -> Iterator[tuple[str, str]]:
    """Each member with one of those up to `reach` places before it."""
    random = Random(reach)
    return ((members[at], members[random.randrange(max(0, at - reach), at)]) for at in range(1, len(members)))


def _atom(property: str, one: owl.Variable, other: owl.Variable) -> owl.Atom:
    return owl.ObjectPropertyAtom(NS + property, one, other)


def _rule(*body: owl.Atom, then: owl.Atom) -> Axiom:
    return owl.DLSafeRule(operands(body), (then,))


def _defined(kind: str, property: str, filler: str) -> Axiom:
    return owl.EquivalentClasses(operands([NS + kind, owl.ObjectSomeValuesFrom(NS + property, NS + filler)]))


def customers_with_two_identifiers(count: int) -> Iterator[Axiom]:
    customers = _named("Customer", count)
    yield from _typed("Customer", customers)
    for identifier, missing in (("email", 0.15), ("loyaltyNumber", 0.6)):
        yield owl.HasKey(NS + "Customer", (), (NS + identifier,))
        yield from _valued(identifier, customers, missing=missing)


def products_keyed_by_maker(count: int) -> Iterator[Axiom]:
    products = _named("Product", count)
    yield owl.HasKey(NS + "Product", (NS + "madeBy",), (NS + "partNumber",))
    yield owl.ObjectPropertyDomain(NS + "madeBy", NS + "Product")
    yield from _assigned("madeBy", products, _named("Maker", 40), skew=1.3)
    yield from _valued("partNumber", products)


def enrolments_keyed_by_both_ends(count: int) -> Iterator[Axiom]:
    enrolments = _named("Enrolment", count * 3 // 4)
    yield owl.HasKey(NS + "Enrolment", operands([NS + "inCourse", NS + "ofStudent"]), ())
    yield from _typed("Enrolment", enrolments)
    yield from _linked("ofStudent", ((each, f"{NS}student{at // 3}") for at, each in enumerate(enrolments)))
    yield from _linked("inCourse", ((each, f"{NS}course{at % 14}") for at, each in enumerate(enrolments)))


def publications_of_several_kinds(count: int) -> Iterator[Axiom]:
    works = _named("Work", count)
    yield owl.HasKey(NS + "Publication", (), (NS + "doi",))
    for kind, members in (("Article", works[::2]), ("Book", works[1::4]), ("Thesis", works[3::8])):
        yield owl.SubClassOf(NS + kind, NS + "Publication")
        yield from _typed(kind, members)
    yield from _valued("doi", works, missing=0.3)


def samples_from_keyed_laboratories(count: int) -> Iterator[Axiom]:
    samples, laboratories = _named("Sample", count), _named("Laboratory", 25)
    yield owl.HasKey(NS + "Laboratory", (), (NS + "licence",))
    yield owl.ObjectPropertyRange(NS + "analysedBy", NS + "Laboratory")
    yield from _valued("licence", laboratories)
    yield from _valued("barcode", samples)
    yield from _assigned("analysedBy", samples, laboratories, skew=1)


def specimens_seldom_accessioned(count: int) -> Iterator[Axiom]:
    specimens = _named("Specimen", count)
    yield owl.HasKey(NS + "Specimen", (), (NS + "accession",))
    yield from _typed("Specimen", specimens)
    yield from _valued("accession", specimens, missing=0.99)
    yield from _valued("habitat", specimens, period=12)


def colleagues_across_departments(count: int) -> Iterator[Axiom]:
    departments = _named("Department", count // 20)
    first, second = (_atom("worksIn", A, C), _atom("unitOf", C, D)), (_atom("employs", D, B),)
    yield _rule(*first, *second, then=_atom("colleagueOf", A, B))
    yield _rule(*first, then=_atom("employs", D, A))
    yield from _assigned("worksIn", _named("Employee", count), departments)
    yield from _assigned("unitOf", departments, _named("Company", 15), skew=1)


def patients_matched_by_postcode(count: int) -> Iterator[Axiom]:
    patients = _named("Patient", count)
    same_place = (owl.DataPropertyAtom(NS + "postcode", each, C) for each in (A, B))
    yield _rule(*same_place, owl.ClassAtom(NS + "Infected", A), then=_atom("mayHaveExposed", A, B))
    yield from _typed("Infected", Random(1).sample(patients, count // 6))
    yield from _valued("postcode", patients, period=17, missing=0.1)


def aliquots_traced_to_their_sources(count: int) -> Iterator[Axiom]:
    yield owl.SubObjectPropertyOf(NS + "splitFrom", NS + "tracesTo")
    yield _rule(_atom("tracesTo", A, B), _atom("splitFrom", B, C), then=_atom("tracesTo", A, C))
    yield from _linked("splitFrom", _lineage(_named("Aliquot", count), 40))


def candidates_matched_to_vacancies(count: int) -> Iterator[Axiom]:
    candidates, skills = _named("Candidate", count * 4 // 5), _named("Skill", 30)
    yield _rule(_atom("hasSkill", A, C), _atom("requires", B, C), then=_atom("suits", A, B))
    yield owl.InverseObjectProperties(NS + "suitedBy", NS + "suits")
    yield from _assigned("hasSkill", candidates * 2, skills, skew=0.8)
    yield from _assigned("requires", _named("Vacancy", count // 5), skills, skew=0.8)


def aunts_and_uncles(count: int) -> Iterator[Axiom]:
    people = _named("Person", count)
    yield _rule(_atom("hasParent", A, B), _atom("hasSibling", B, C), then=_atom("hasAuntOrUncle", A, C))
    yield from _linked("hasParent", _lineage(people, 200))
    for siblings in _batches(people, 4):
        yield from _linked("hasSibling", pairwise(siblings))


def orders_taxed_by_country(count: int) -> Iterator[Axiom]:
    buyers = _named("Buyer", count // 4)
    yield _rule(_atom("placedBy", A, B), _atom("livesIn", B, C), then=_atom("taxedIn", A, C))
    yield from _assigned("placedBy", _named("Order", count * 3 // 4), buyers, skew=0.7)
    yield from _assigned("livesIn", buyers, _named("Country", 8), skew=1.5)


def stations_reachable_by_rail(count: int) -> Iterator[Axiom]:
    stations = _named("Station", count)
    yield owl.SymmetricObjectProperty(NS + "nextTo")
    yield owl.SubObjectPropertyOf(NS + "nextTo", NS + "reaches")
    yield owl.TransitiveObjectProperty(NS + "reaches")
    for number, terminus in enumerate(stations[::50]):
        yield owl.SubClassOf(owl.ObjectHasValue(NS + "reaches", terminus), f"{NS}Catchment{number}")
    yield from _linked("nextTo", _lineage(stations, 6))


def releases_that_supersede(count: int) -> Iterator[Axiom]:
    releases = _named("Release", count)
    yield owl.TransitiveObjectProperty(NS + "supersedes")
    yield _rule(_atom("supersedes", A, B), owl.ClassAtom(NS + "Flawed", B), then=_atom("patches", A, B))
    for number, flawed in enumerate(releases[::12]):
        yield owl.ClassAssertion(NS + "Flawed", flawed)
        yield owl.SubClassOf(owl.ObjectHasValue(NS + "supersedes", flawed), f"{NS}Patched{number}")
    yield from _linked("supersedes", _lineage(releases, 3))


def coauthors_by_a_chain(count: int) -> Iterator[Axiom]:
    authors = _named("Author", count // 2)
    yield owl.SubPropertyChainOf((NS + "wrote", owl.ObjectInverseOf(NS + "wrote")), NS + "collaboratesWith")
    yield owl.TransitiveObjectProperty(NS + "collaboratesWith")
    yield _defined("Connected", "collaboratesWith", "Laureate")
    yield from _typed("Laureate", authors[::45])
    yield from _assigned("wrote", authors * 3, _named("Paper", count // 2), skew=0.9)


def sites_within_regions(count: int) -> Iterator[Axiom]:
    towns, regions = _named("Town", count // 10), _named("Region", 9)
    yield owl.TransitiveObjectProperty(NS + "within")
    yield owl.SubPropertyChainOf((NS + "locatedIn", NS + "within"), NS + "locatedIn")
    yield _defined("CoastalSite", "locatedIn", "CoastalRegion")
    yield from _typed("CoastalRegion", regions[:3])
    yield from _assigned("within", towns, regions)
    yield from _assigned("locatedIn", _named("Site", count - len(towns)), towns, skew=1)


def interchangeable_spare_parts(count: int) -> Iterator[Axiom]:
    yield owl.SymmetricObjectProperty(NS + "replaces")
    yield owl.TransitiveObjectProperty(NS + "replaces")
    yield _defined("Replaceable", "replaces", "InStock")
    yield from _typed("InStock", _named("Part", count)[::7])
    for family in _batches(_named("Part", count), 6):
        yield from _linked("replaces", pairwise(family))


def distinct_vehicles_and_owners(count: int) -> Iterator[Axiom]:
    vehicles, owners = _named("Vehicle", count * 2 // 3), _named("Owner", count // 3)
    yield from (owl.DifferentIndividuals(operands(group)) for group in (vehicles, owners))
    yield owl.FunctionalObjectProperty(NS + "ownedBy")
    yield from _assigned("ownedBy", vehicles, owners, skew=0.6)


def overlapping_staff_registers(count: int) -> Iterator[Axiom]:
    staff = _named("Staff", count)
    yield from _typed("Staff", staff)
    for year in range(4):
        yield owl.DifferentIndividuals(operands(Random(year).sample(staff, count * (3 + year) // 10)))


def distinct_species_in_each_order(count: int) -> Iterator[Axiom]:
    for rank, share in enumerate((0.4, 0.2, 0.15, 0.1, 0.06, 0.05, 0.04)):
        species = _named(f"Species{rank}_", int(count * share))
        yield owl.DifferentIndividuals(operands(species))
        yield from _typed(f"Order{rank}", species)
        yield from _valued(f"catalogueName{rank}", species, missing=0.2)


def distinct_players_in_each_squad(count: int) -> Iterator[Axiom]:
    yield owl.FunctionalObjectProperty(NS + "playsFor")
    for number, squad in enumerate(_batches(_named("Player", count), 24)):
        yield owl.DifferentIndividuals(operands(squad))
        yield from _linked("playsFor", ((player, f"{NS}club{number}") for player in squad))


def flights_to_distinct_airports(count: int) -> Iterator[Axiom]:
    airports = _named("Airport", 80)
    yield owl.DifferentIndividuals(operands(airports))
    for end in ("departsFrom", "arrivesAt"):
        yield owl.FunctionalObjectProperty(NS + end)
        yield from _assigned(end, _named("Flight", count), airports, skew=1)


def shipments_to_listed_depots(count: int) -> Iterator[Axiom]:
    shipments, depots = _named("Shipment", count * 4 // 5), _named("Depot", count // 5)
    yield owl.EquivalentClasses(operands([NS + "Depot", owl.ObjectOneOf(operands(depots))]))
    yield owl.SubClassOf(NS + "Shipment", owl.ObjectExactCardinality(1, NS + "boundFor", NS + "Depot"))
    yield from _typed("Shipment", shipments)
    yield from _assigned("boundFor", shipments[::2], depots, skew=1)


def hospitals_with_one_director(count: int) -> Iterator[Axiom]:
    workers, hospitals = _named("Worker", count), _named("Hospital", 12)
    yield owl.SubClassOf(NS + "Hospital", owl.ObjectMaxCardinality(1, NS + "hasWorker", NS + "Director"))
    yield owl.InverseObjectProperties(NS + "hasWorker", NS + "worksAt")
    yield from _typed("Hospital", hospitals)
    yield from _assigned("worksAt", workers, hospitals, skew=0.8)


HELD_OUT_SHAPES: tuple[Shape, ...] = (
    customers_with_two_identifiers,
    products_keyed_by_maker,
    enrolments_keyed_by_both_ends,
    publications_of_several_kinds,
    samples_from_keyed_laboratories,
    specimens_seldom_accessioned,
    colleagues_across_departments,
    patients_matched_by_postcode,
    aliquots_traced_to_their_sources,
    candidates_matched_to_vacancies,
    aunts_and_uncles,
    orders_taxed_by_country,
    stations_reachable_by_rail,
    releases_that_supersede,
    coauthors_by_a_chain,
    sites_within_regions,
    interchangeable_spare_parts,
    distinct_vehicles_and_owners,
    overlapping_staff_registers,
    distinct_species_in_each_order,
    distinct_players_in_each_squad,
    flights_to_distinct_airports,
    shipments_to_listed_depots,
    hospitals_with_one_director,
)
