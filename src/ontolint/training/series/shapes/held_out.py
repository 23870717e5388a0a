"""Shapes of instance data that are only for judging and are never trained on."""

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


def accounts_keyed_within_branches(count: int) -> Iterator[Axiom]:
    accounts = members_of("Account", count)
    yield owl.HasKey(NS + "Account", (), operands([NS + "sortCode", NS + "accountNumber"]))
    yield owl.DataPropertyDomain(NS + "accountNumber", NS + "Account")
    yield from valued("sortCode", accounts, period=60)
    yield from valued("accountNumber", accounts, period=count // 3 | 1, missing=0.05)


def readings_keyed_by_sensor_and_time(count: int) -> Iterator[Axiom]:
    readings, sensors = members_of("Reading", count), members_of("Sensor", 8)
    yield owl.HasKey(NS + "Reading", (owl.ObjectInverseOf(NS + "recorded"),), (NS + "takenAt",))
    yield owl.ObjectPropertyRange(NS + "recorded", NS + "Reading")
    yield from linked("recorded", ((sensors[at % 8], reading) for at, reading in enumerate(readings)))
    for at, reading in enumerate(readings):
        yield owl.DataPropertyAssertion(NS + "takenAt", reading, owl.Literal(f"tick-{at // 8}"))


def suppliers_merged_from_two_ledgers(count: int) -> Iterator[Axiom]:
    yield owl.HasKey(NS + "Supplier", (), (NS + "vatNumber",))
    for ledger, size in (("Creditor", count * 3 // 5), ("Vendor", count * 2 // 5)):
        yield owl.SubClassOf(NS + ledger, NS + "Supplier")
        yield from typed(ledger, members_of(ledger, size))
        yield from valued("vatNumber", members_of(ledger, size), missing=0.1)


def devices_keyed_once_networked(count: int) -> Iterator[Axiom]:
    devices, subnets = members_of("Device", count), members_of("Subnet", count // 50)
    yield owl.HasKey(NS + "NetworkedDevice", (), (NS + "macAddress",))
    yield defined("NetworkedDevice", "attachedTo", "Subnet")
    yield from typed("Subnet", subnets)
    yield from assigned("attachedTo", Random(2).sample(devices, count * 2 // 3), subnets, skew=0.7)
    yield from valued("macAddress", devices)


def payments_in_keyed_currencies(count: int) -> Iterator[Axiom]:
    payments = members_of("Payment", count)
    yield from typed("Payment", payments)
    for kind, size in (("Currency", 35), ("Channel", 6)):
        yield owl.HasKey(NS + kind, (), (f"{NS}codeOf{kind}",))
        yield from typed(kind, members_of(kind, size))
        yield from valued(f"codeOf{kind}", members_of(kind, size))
        yield from assigned(f"has{kind}", payments, members_of(kind, size), skew=1.4)


def films_recommended_by_fellow_viewers(count: int) -> Iterator[Axiom]:
    viewers = members_of("Viewer", count * 4 // 5)
    yield swrl_rule(
        link_atom("liked", A, B), link_atom("liked", C, B), link_atom("liked", C, D), then=link_atom("mayLike", A, D)
    )
    yield from assigned("liked", viewers * 3, members_of("Film", count // 5), skew=0.9)


def packages_with_indirect_dependencies(count: int) -> Iterator[Axiom]:
    packages = members_of("Package", count)
    yield swrl_rule(link_atom("imports", A, B), then=link_atom("needs", A, B))
    yield swrl_rule(link_atom("imports", A, B), link_atom("needs", B, C), then=link_atom("needs", A, C))
    yield defined("AtRisk", "needs", "Vulnerable")
    yield from typed("Vulnerable", packages[5::90])
    for reach in (150, 600):
        yield from linked("imports", lineage(packages, reach))


def donors_compatible_with_recipients(count: int) -> Iterator[Axiom]:
    donors, recipients = members_of("Donor", count * 3 // 4), members_of("Recipient", count // 4)
    groups = members_of("BloodGroup", 8)
    match = link_atom("gives", A, C), link_atom("acceptedBy", C, D), link_atom("hasGroup", B, D)
    yield swrl_rule(*match, then=link_atom("mayDonateTo", A, B))
    accepted = ((groups[one], groups[other]) for one in range(8) for other in range(8) if one & other == one)
    yield from linked("acceptedBy", accepted)
    yield from assigned("gives", donors, groups, skew=1)
    yield from assigned("hasGroup", recipients, groups, skew=1)


def documents_open_to_cleared_users(count: int) -> Iterator[Axiom]:
    users, documents = members_of("User", count // 3), members_of("Document", count * 2 // 3)
    cleared, internal = owl.ClassAtom(NS + "ClearedUser", A), owl.ClassAtom(NS + "InternalDocument", B)
    yield swrl_rule(cleared, internal, then=link_atom("mayRead", A, B))
    yield owl.ObjectPropertyRange(NS + "approved", NS + "ClearedUser")
    yield from linked("approved", ((NS + "securityOffice", user) for user in users[::2]))
    yield from typed("InternalDocument", Random(3).sample(documents, count // 3))
    yield from assigned("writtenBy", documents, users, skew=0.8)


def claims_flagged_when_self_assessed(count: int) -> Iterator[Axiom]:
    claims, policies = members_of("Claim", count // 2), members_of("Policy", count // 3)
    people = members_of("Person", count // 6)
    own_claim = link_atom("under", A, B), link_atom("heldBy", B, C), link_atom("assessedBy", A, C)
    yield swrl_rule(*own_claim, then=owl.ClassAtom(NS + "Flagged", A))
    yield from assigned("under", claims, policies)
    yield from assigned("heldBy", policies, people)
    yield from assigned("assessedBy", claims, people[:15], skew=0.5)


def reaches_downstream_of_outfalls(count: int) -> Iterator[Axiom]:
    reaches = members_of("Reach", count)
    yield owl.TransitiveObjectProperty(NS + "upstreamOf")
    yield owl.SubObjectPropertyOf(NS + "flowsInto", NS + "upstreamOf")
    for number, outfall in enumerate(Random(4).sample(reaches, count // 8)):
        affected = owl.ObjectAllValuesFrom(NS + "upstreamOf", f"{NS}AffectedByOutfall{number}")
        yield owl.ClassAssertion(affected, outfall)
    yield from linked("flowsInto", lineage(reaches, 8))


def terms_mapped_across_thesauri(count: int) -> Iterator[Axiom]:
    terms, random = members_of("Term", count), Random(5)
    yield owl.SymmetricObjectProperty(NS + "exactMatch")
    yield owl.TransitiveObjectProperty(NS + "exactMatch")
    yield swrl_rule(link_atom("exactMatch", A, B), link_atom("inScheme", B, C), then=link_atom("coveredBy", A, C))
    yield from linked("exactMatch", ((one, random.choice(terms)) for one in terms if random.random() < 0.7))
    yield from assigned("inScheme", terms, members_of("Thesaurus", 7), skew=1)


def products_that_inherit_ingredients(count: int) -> Iterator[Axiom]:
    blends, substances = members_of("Blend", count * 9 // 10), members_of("Substance", count // 10)
    yield owl.SubPropertyChainOf((NS + "madeFrom", NS + "contains"), NS + "contains")
    for number, substance in enumerate(substances):
        yield owl.EquivalentClasses(operands([f"{NS}Labelled{number}", owl.ObjectHasValue(NS + "contains", substance)]))
    yield from assigned("contains", blends, substances, skew=0.5)
    for reach in (30, 300):
        yield from linked("madeFrom", lineage(blends, reach))


def strata_ordered_in_trenches(count: int) -> Iterator[Axiom]:
    layers = members_of("Layer", count)
    yield owl.TransitiveObjectProperty(NS + "above")
    yield owl.inverse_properties(NS + "above", NS + "below")
    yield owl.SubPropertyChainOf((NS + "foundIn", NS + "above"), NS + "laterThan")
    for trench in (layers[number::5] for number in range(5)):
        yield from linked("above", lineage(trench, 2))
        for at in range(0, len(trench) - 10, 10):
            yield owl.NegativeObjectPropertyAssertion(NS + "above", trench[at], trench[at + 10])
    yield from assigned("foundIn", members_of("Find", count // 10), layers)


def files_in_confidential_folders(count: int) -> Iterator[Axiom]:
    folders = members_of("Folder", count // 5)
    yield owl.TransitiveObjectProperty(NS + "inside")
    yield owl.SubPropertyChainOf((NS + "storedIn", NS + "inside"), NS + "keptUnder")
    yield defined("RestrictedFile", "keptUnder", "Confidential")
    yield from typed("Confidential", folders[3::25])
    yield from linked("inside", lineage(folders, count))
    yield from assigned("storedIn", members_of("File", count * 4 // 5), folders, skew=0.8)


def museum_objects_under_unique_names(count: int) -> Iterator[Axiom]:
    objects, makers, rooms = (
        members_of("Object", count * 7 // 10),
        members_of("Maker", count // 4),
        members_of("Room", count // 20),
    )
    yield owl.DifferentIndividuals(operands(objects + makers + rooms))
    yield owl.EquivalentClasses(
        operands([NS + "JointWork", owl.ObjectMinCardinality(2, NS + "createdBy", NS + "Maker")])
    )
    yield from typed("Maker", makers)
    yield from assigned("createdBy", objects + objects[::5], makers, skew=0.7)
    yield from assigned("shownIn", objects[::3], rooms)


def genes_distinct_in_each_release(count: int) -> Iterator[Axiom]:
    genes = members_of("Gene", count)
    yield from typed("Gene", genes)
    for released in (count * 4 // 10, count * 5 // 10, count * 6 // 10):
        yield owl.DifferentIndividuals(operands(genes[:released]))
    yield from assigned("onChromosome", genes, members_of("Chromosome", 23), skew=0.4)


def voters_distinct_in_each_ward(count: int) -> Iterator[Axiom]:
    voters = members_of("Voter", count * 5 // 6)
    yield owl.FunctionalObjectProperty(NS + "registeredIn")
    for number, ward in enumerate(members_of("Ward", 3)):
        yield owl.DifferentIndividuals(operands(voters[number::3]))
        yield from linked("registeredIn", ((voter, ward) for voter in voters[number::3]))
    for alias, voter in zip(members_of("PostalVoter", count // 6), voters, strict=False):
        yield owl.SameIndividual(operands([alias, voter]))


def namesakes_told_apart(count: int) -> Iterator[Axiom]:
    authors = members_of("Author", count)
    yield from typed("Author", authors)
    yield owl.InverseFunctionalObjectProperty(NS + "hasProfile")
    yield from linked("hasProfile", zip(authors[::10], members_of("Profile", count), strict=False))
    for namesakes in batches(authors, 7):
        yield from (owl.DifferentIndividuals(operands(pair)) for pair in pairwise(namesakes))


def exams_in_slots_without_clashes(count: int) -> Iterator[Axiom]:
    exams, slots, random = members_of("Exam", count), members_of("Slot", 6), Random(6)
    yield owl.DifferentIndividuals(operands(slots))
    yield owl.SubClassOf(NS + "Exam", owl.ObjectSomeValuesFrom(NS + "heldIn", owl.ObjectOneOf(operands(slots))))
    yield owl.SymmetricObjectProperty(NS + "clashesWith")
    for slot in slots:
        held = owl.ObjectHasValue(NS + "heldIn", slot)
        yield owl.SubClassOf(held, owl.ObjectAllValuesFrom(NS + "clashesWith", owl.ObjectComplementOf(held)))
    yield from typed("Exam", exams)
    pairs = (random.sample(range(count), 2) for _ in range(count))
    yield from linked("clashesWith", ((exams[one], exams[other]) for one, other in pairs if (one - other) % 6))


def funds_with_closed_holdings(count: int) -> Iterator[Axiom]:
    securities = members_of("Security", count)
    yield from typed("Security", securities)
    for number, fund in enumerate(members_of("Fund", 10)):
        holdings = Random(number).sample(securities, count // (number + 4))
        yield from linked("holds", ((fund, holding) for holding in holdings))
        yield owl.ClassAssertion(owl.ObjectAllValuesFrom(NS + "holds", owl.ObjectOneOf(operands(holdings))), fund)


def tickets_with_one_listed_status(count: int) -> Iterator[Axiom]:
    tickets, statuses = members_of("Ticket", count), members_of("Status", 5)
    yield owl.EquivalentClasses(operands([NS + "Status", owl.ObjectOneOf(operands(statuses))]))
    yield owl.DifferentIndividuals(operands(statuses))
    yield owl.SubClassOf(NS + "Ticket", owl.ObjectMaxCardinality(1, NS + "hasStatus", NS + "Status"))
    yield from typed("Ticket", tickets)
    yield from assigned("hasStatus", tickets, statuses, skew=1.2)


HELD_OUT_SHAPES: tuple[Shape, ...] = (
    accounts_keyed_within_branches,
    readings_keyed_by_sensor_and_time,
    suppliers_merged_from_two_ledgers,
    devices_keyed_once_networked,
    payments_in_keyed_currencies,
    films_recommended_by_fellow_viewers,
    packages_with_indirect_dependencies,
    donors_compatible_with_recipients,
    documents_open_to_cleared_users,
    claims_flagged_when_self_assessed,
    reaches_downstream_of_outfalls,
    terms_mapped_across_thesauri,
    products_that_inherit_ingredients,
    strata_ordered_in_trenches,
    files_in_confidential_folders,
    museum_objects_under_unique_names,
    genes_distinct_in_each_release,
    voters_distinct_in_each_ward,
    namesakes_told_apart,
    exams_in_slots_without_clashes,
    funds_with_closed_holdings,
    tickets_with_one_listed_status,
)
