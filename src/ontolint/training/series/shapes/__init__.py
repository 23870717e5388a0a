"""Generated ontologies in many shapes, each for any size. Costly shapes stand beside easy look-alikes."""
