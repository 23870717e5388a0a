"""OntoClean: tags for rigidity, identity, unity and dependence, and the constraints between them."""
