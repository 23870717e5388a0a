"""The checks of the Ontology Development Kit, under the preset `obo`."""
