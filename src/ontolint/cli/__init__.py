"""Command-line options. The work is library calls."""
