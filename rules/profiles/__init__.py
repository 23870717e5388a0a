"""Violations of OWL 2 DL and of its profiles, each kind as a rule of its own."""
