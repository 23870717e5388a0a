"""A team's own checks. Try them: ontolint --checks examples/checks.py examples/shop.ttl"""

import ontolint


@ontolint.rule(severity="info")
def check_classes_have_labels(ontology, names):
    """Customers see these names."""
    for term in ontology.classes:
        if term not in names.labels:
            yield ontolint.Finding(term, "has no label")


def check_a_person_stays_a_person(tags):
    assert tags[":Person"].rigidity == "+R"
