"""Small schemas with uneven data, in which the constructs are mixed as teams mix them."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from ontolint import owl
from ontolint.owl import Axiom, operands
from ontolint.training.series.shapes.material import Shape
from ontolint.training.series.shapes.populations import (
    NS,
    A,
    B,
    C,
    D,
    assigned,
    batches,
    defined,
    lineage,
    link_atom,
    linked,
    members_of,
    swrl_rule,
    typed,
    valued,
)


def customers_with_two_identifiers(count: int) -> Iterator[Axiom]:
    customers = members_of("Customer", count)
    yield from typed("Customer", customers)
    for identifier, missing in (("email", 0.15), ("loyaltyNumber", 0.6)):
        yield owl.HasKey(NS + "Customer", (), (NS + identifier,))
        yield from valued(identifier, customers, missing=missing)


def products_keyed_by_maker(count: int) -> Iterator[Axiom]:
    products = members_of("Product", count)
    yield owl.HasKey(NS + "Product", (NS + "madeBy",), (NS + "partNumber",))
    yield owl.ObjectPropertyDomain(NS + "madeBy", NS + "Product")
    yield from assigned("madeBy", products, members_of("Maker", 40), skew=1.3)
    yield from valued("partNumber", products)


def enrolments_keyed_by_both_ends(count: int) -> Iterator[Axiom]:
    enrolments = members_of("Enrolment", count * 3 // 4)
    yield owl.HasKey(NS + "Enrolment", operands([NS + "inCourse", NS + "ofStudent"]), ())
    yield from typed("Enrolment", enrolments)
    yield from linked("ofStudent", ((each, f"{NS}student{at // 3}") for at, each in enumerate(enrolments)))
    yield from linked("inCourse", ((each, f"{NS}course{at % 14}") for at, each in enumerate(enrolments)))


def publications_of_several_kinds(count: int) -> Iterator[Axiom]:
    works = members_of("Work", count)
    yield owl.HasKey(NS + "Publication", (), (NS + "doi",))
    for kind, members in (("Article", works[::2]), ("Book", works[1::4]), ("Thesis", works[3::8])):
        yield owl.SubClassOf(NS + kind, NS + "Publication")
        yield from typed(kind, members)
    yield from valued("doi", works, missing=0.3)


def samples_from_keyed_laboratories(count: int) -> Iterator[Axiom]:
    samples, laboratories = members_of("Sample", count), members_of("Laboratory", 25)
    yield owl.HasKey(NS + "Laboratory", (), (NS + "licence",))
    yield owl.ObjectPropertyRange(NS + "analysedBy", NS + "Laboratory")
    yield from valued("licence", laboratories)
    yield from valued("barcode", samples)
    yield from assigned("analysedBy", samples, laboratories, skew=1)


def specimens_seldom_accessioned(count: int) -> Iterator[Axiom]:
    specimens = members_of("Specimen", count)
    yield owl.HasKey(NS + "Specimen", (), (NS + "accession",))
    yield from typed("Specimen", specimens)
    yield from valued("accession", specimens, missing=0.99)
    yield from valued("habitat", specimens, period=12)


def colleagues_across_departments(count: int) -> Iterator[Axiom]:
    departments = members_of("Department", count // 20)
    first, second = (link_atom("worksIn", A, C), link_atom("unitOf", C, D)), (link_atom("employs", D, B),)
    yield swrl_rule(*first, *second, then=link_atom("colleagueOf", A, B))
    yield swrl_rule(*first, then=link_atom("employs", D, A))
    yield from assigned("worksIn", members_of("Employee", count), departments)
    yield from assigned("unitOf", departments, members_of("Company", 15), skew=1)


def patients_matched_by_postcode(count: int) -> Iterator[Axiom]:
    patients = members_of("Patient", count)
    same_place = (owl.DataPropertyAtom(NS + "postcode", each, C) for each in (A, B))
    yield swrl_rule(*same_place, owl.ClassAtom(NS + "Infected", A), then=link_atom("mayHaveExposed", A, B))
    yield from typed("Infected", Random(1).sample(patients, count // 6))
    yield from valued("postcode", patients, period=17, missing=0.1)


def aliquots_traced_to_their_sources(count: int) -> Iterator[Axiom]:
    yield owl.SubObjectPropertyOf(NS + "splitFrom", NS + "tracesTo")
    yield swrl_rule(link_atom("tracesTo", A, B), link_atom("splitFrom", B, C), then=link_atom("tracesTo", A, C))
    yield from linked("splitFrom", lineage(members_of("Aliquot", count), 40))


def candidates_matched_to_vacancies(count: int) -> Iterator[Axiom]:
    candidates, skills = members_of("Candidate", count * 4 // 5), members_of("Skill", 30)
    yield swrl_rule(link_atom("hasSkill", A, C), link_atom("requires", B, C), then=link_atom("suits", A, B))
    yield owl.InverseObjectProperties(NS + "suitedBy", NS + "suits")
    yield from assigned("hasSkill", candidates * 2, skills, skew=0.8)
    yield from assigned("requires", members_of("Vacancy", count // 5), skills, skew=0.8)


def aunts_and_uncles(count: int) -> Iterator[Axiom]:
    people = members_of("Person", count)
    yield swrl_rule(link_atom("hasParent", A, B), link_atom("hasSibling", B, C), then=link_atom("hasAuntOrUncle", A, C))
    yield from linked("hasParent", lineage(people, 200))
    for siblings in batches(people, 4):
        yield from linked("hasSibling", pairwise(siblings))


def orders_taxed_by_country(count: int) -> Iterator[Axiom]:
    buyers = members_of("Buyer", count // 4)
    yield swrl_rule(link_atom("placedBy", A, B), link_atom("livesIn", B, C), then=link_atom("taxedIn", A, C))
    yield from assigned("placedBy", members_of("Order", count * 3 // 4), buyers, skew=0.7)
    yield from assigned("livesIn", buyers, members_of("Country", 8), skew=1.5)


def stations_reachable_by_rail(count: int) -> Iterator[Axiom]:
    stations = members_of("Station", count)
    yield owl.SymmetricObjectProperty(NS + "nextTo")
    yield owl.SubObjectPropertyOf(NS + "nextTo", NS + "reaches")
    yield owl.TransitiveObjectProperty(NS + "reaches")
    for number, terminus in enumerate(stations[::50]):
        yield owl.SubClassOf(owl.ObjectHasValue(NS + "reaches", terminus), f"{NS}Catchment{number}")
    yield from linked("nextTo", lineage(stations, 6))


def releases_that_supersede(count: int) -> Iterator[Axiom]:
    releases = members_of("Release", count)
    yield owl.TransitiveObjectProperty(NS + "supersedes")
    yield swrl_rule(link_atom("supersedes", A, B), owl.ClassAtom(NS + "Flawed", B), then=link_atom("patches", A, B))
    for number, flawed in enumerate(releases[::12]):
        yield owl.ClassAssertion(NS + "Flawed", flawed)
        yield owl.SubClassOf(owl.ObjectHasValue(NS + "supersedes", flawed), f"{NS}Patched{number}")
    yield from linked("supersedes", lineage(releases, 3))


def coauthors_by_a_chain(count: int) -> Iterator[Axiom]:
    authors = members_of("Author", count // 2)
    yield owl.SubPropertyChainOf((NS + "wrote", owl.ObjectInverseOf(NS + "wrote")), NS + "collaboratesWith")
    yield owl.TransitiveObjectProperty(NS + "collaboratesWith")
    yield defined("Connected", "collaboratesWith", "Laureate")
    yield from typed("Laureate", authors[::45])
    yield from assigned("wrote", authors * 3, members_of("Paper", count // 2), skew=0.9)


def sites_within_regions(count: int) -> Iterator[Axiom]:
    towns, regions = members_of("Town", count // 10), members_of("Region", 9)
    yield owl.TransitiveObjectProperty(NS + "within")
    yield owl.SubPropertyChainOf((NS + "locatedIn", NS + "within"), NS + "locatedIn")
    yield defined("CoastalSite", "locatedIn", "CoastalRegion")
    yield from typed("CoastalRegion", regions[:3])
    yield from assigned("within", towns, regions)
    yield from assigned("locatedIn", members_of("Site", count - len(towns)), towns, skew=1)


def interchangeable_spare_parts(count: int) -> Iterator[Axiom]:
    yield owl.SymmetricObjectProperty(NS + "replaces")
    yield owl.TransitiveObjectProperty(NS + "replaces")
    yield defined("Replaceable", "replaces", "InStock")
    yield from typed("InStock", members_of("Part", count)[::7])
    for family in batches(members_of("Part", count), 6):
        yield from linked("replaces", pairwise(family))


def distinct_vehicles_and_owners(count: int) -> Iterator[Axiom]:
    vehicles, owners = members_of("Vehicle", count * 2 // 3), members_of("Owner", count // 3)
    yield from (owl.DifferentIndividuals(operands(group)) for group in (vehicles, owners))
    yield owl.FunctionalObjectProperty(NS + "ownedBy")
    yield from assigned("ownedBy", vehicles, owners, skew=0.6)


def overlapping_staff_registers(count: int) -> Iterator[Axiom]:
    staff = members_of("Staff", count)
    yield from typed("Staff", staff)
    for year in range(4):
        yield owl.DifferentIndividuals(operands(Random(year).sample(staff, count * (3 + year) // 10)))


def distinct_species_in_each_order(count: int) -> Iterator[Axiom]:
    for rank, share in enumerate((0.4, 0.2, 0.15, 0.1, 0.06, 0.05, 0.04)):
        species = members_of(f"Species{rank}_", int(count * share))
        yield owl.DifferentIndividuals(operands(species))
        yield from typed(f"Order{rank}", species)
        yield from valued(f"catalogueName{rank}", species, missing=0.2)


def distinct_players_in_each_squad(count: int) -> Iterator[Axiom]:
    yield owl.FunctionalObjectProperty(NS + "playsFor")
    for number, squad in enumerate(batches(members_of("Player", count), 24)):
        yield owl.DifferentIndividuals(operands(squad))
        yield from linked("playsFor", ((player, f"{NS}club{number}") for player in squad))


def flights_to_distinct_airports(count: int) -> Iterator[Axiom]:
    airports = members_of("Airport", 80)
    yield owl.DifferentIndividuals(operands(airports))
    for end in ("departsFrom", "arrivesAt"):
        yield owl.FunctionalObjectProperty(NS + end)
        yield from assigned(end, members_of("Flight", count), airports, skew=1)


def shipments_to_listed_depots(count: int) -> Iterator[Axiom]:
    shipments, depots = members_of("Shipment", count * 4 // 5), members_of("Depot", count // 5)
    yield owl.EquivalentClasses(operands([NS + "Depot", owl.ObjectOneOf(operands(depots))]))
    yield owl.SubClassOf(NS + "Shipment", owl.ObjectExactCardinality(1, NS + "boundFor", NS + "Depot"))
    yield from typed("Shipment", shipments)
    yield from assigned("boundFor", shipments[::2], depots, skew=1)


def hospitals_with_one_director(count: int) -> Iterator[Axiom]:
    workers, hospitals = members_of("Worker", count), members_of("Hospital", 12)
    yield owl.SubClassOf(NS + "Hospital", owl.ObjectMaxCardinality(1, NS + "hasWorker", NS + "Director"))
    yield owl.InverseObjectProperties(NS + "hasWorker", NS + "worksAt")
    yield from typed("Hospital", hospitals)
    yield from assigned("worksAt", workers, hospitals, skew=0.8)


RECORD_SHAPES: tuple[Shape, ...] = (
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
