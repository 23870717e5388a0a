"""Plugins, collection, fixtures, the run, triage and the cache."""
