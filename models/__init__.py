"""Trained models, the lexicon, the pattern library and their cards."""
