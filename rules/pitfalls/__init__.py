"""The pitfalls of the OOPS! catalogue (Poveda-Villalón et al., 2014) that a program can find offline."""
