"""A team's own SPARQL queries, SHACL shapes and ROBOT profile, as rules."""
