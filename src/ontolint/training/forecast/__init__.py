"""Training and judging the reasoner forecast."""
