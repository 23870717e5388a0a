"""What the 2015 study publishes: its columns by feature family, its labels and its results."""

OUTCOMES = ("correct", "unexpected", "timeout", "halt")

# Table 5 of the paper: the MKS of each reasoner's best model.
PUBLISHED_MKS = {"konclude": 0.65, "more": 0.80, "hermit": 0.71, "trowl": 0.61, "factpp": 0.77, "jfact": 0.89}
REASONERS = tuple(PUBLISHED_MKS)

# Column names are the table's own, misspellings included.
# fmt: off
FAMILIES: dict[str, tuple[str, ...]] = {
    "expressivity": (
        "Profile", "expressivity",
    ),
    "size": (
        "class_count", "indiv_count", "obj_property_count", "dataproperty_count", "datatypes_count", "Axioms_count",
        "AxiomsLogical_count",
    ),
    "hierarchy": (
        "HC_MAX_DEPTH", "HC_Max_Sibling", "HC_Avg_Sibling", "C_Tangledness", "C_MaxTangledness", "P_Tangledness",
        "P_MaxTangledness", "HP_MAX_DEPTH", "HP_Max_Sibling", "HP_Avg_Sibling",
    ),
    "cohesion": (
        "HC_Cohesion", "HP_Cohesion", "OP_Cohesion", "Onto_Cohesion",
    ),
    "richness": (
        "RRichness", "AttRichness",
    ),
    "axioms": (
        "Tbox_size", "Abox_size", "Rbox_size", "Tbox_ratio", "Abox_ratio", "Rbox_ratio", "MaxNesting", "AvgNesting",
    ),
    "axiom types": (
        "SubClassOf", "InverseObjectProperties", "SubObjectPropertyOf", "FunctionalObjectProperty",
        "TransitiveObjectProperty", "EquivalentClasses", "DisjointClasses", "SubPropertyChainOf", "ObjectPropertyRange",
        "ObjectPropertyDomain", "DisjointUnion", "ClassAssertion", "DataPropertyRange", "DataPropertyDomain",
        "ObjectPropertyAssertion", "DataPropertyAssertion", "DifferentIndividuals", "SymmetricObjectProperty",
        "ReflexiveObjectProperty", "InverseFunctionalObjectProperty", "EquivalentDataProperties", "SameIndividual",
        "EquivalentObjectProperties", "SubDataPropertyOf", "FunctionalDataProperty", "IrrefexiveObjectProperty",
        "AsymmetricObjectProperty", "DisjointObjectProperties",
    ),
    "constructors": (
        "Intersection", "Union", "Existentiel", "Universal", "LeastCardinality", "MostCardinality", "ExactCardinality",
        "Complement", "OneOf", "HasValue", "HasSelf",
    ),
    "constructor use": (
        "MaxACC", "OntoCCDensity", "UI", "EUR",
    ),
    "classes": (
        "GCI", "PCD", "NPCD", "GCI_Ratio", "PCD_Ratio", "NPCD_Ratio", "Cyclic Cls", "ClsDisjoinedRatio",
        "ClsWithNominalsRatio",
    ),
    "properties": (
        "InversePropRatio", "TransitivePropRatio", "ReflexivePropRatio", "IrreflexivePropRatio", "SymmetricPropRatio",
        "AsymmetricPropRatio", "FunctionalPropRatio", "InverseFuncPropRatio", "HierarchyPropRatio", "avgValuesCard",
        "LogestMCard", "LogestLCard", "LogestECard",
    ),
    "individuals": (
        "IndivSameRatio", "IndivDiffRatio", "NominalsTBoxRatio",
    ),
}
# fmt: on

FEATURES = tuple(name for names in FAMILIES.values() for name in names)
NOMINAL_FEATURES = FAMILIES["expressivity"]
IS_NOMINAL = tuple(name in NOMINAL_FEATURES for name in FEATURES)
