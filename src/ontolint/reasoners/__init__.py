"""Running real reasoners, and voting on their answers."""
