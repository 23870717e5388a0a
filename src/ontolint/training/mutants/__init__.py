"""More failures to learn from: ontologies broken the way people break them, and real reasoners run on them."""
