"""Building the OntoClean tagger: its word table, its classifiers and their evaluation."""
