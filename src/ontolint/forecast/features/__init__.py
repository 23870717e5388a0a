"""The numbers that describe an ontology to the models: the published ones, and ours on how constructs interact."""

# Run records, matrices and models hold feature values, so this rises whenever features are added. A name keeps its
# meaning, so that those of every earlier version still work.
FEATURES_VERSION = 4
_ADDED = {
    2: "key_pairs key_choices rule_matches implied_links network_links different_pairs nominal_orders twin_definitions",
    3: "chained_domains inherited_matches nominal_tests misread_redefinitions misread_facets misread_texts "
    "misread_text_facets misread_datatypes misread_self unread_skips",
    4: "key_disjunctions key_guesses rule_disjunctions rule_links counted_disjunctions counted_steps nominal_repeats "
    "asserted_nodes test_nodes link_properties inconsistent",
}
ADDED_IN = {name: version for version, names in _ADDED.items() for name in names.split()}
