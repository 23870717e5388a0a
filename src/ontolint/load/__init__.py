"""From bytes to an `Ontology`: syntaxes, imports and positions."""
