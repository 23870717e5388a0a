"""The things that make reasoning hard, as a person would name them: their features, their axioms and their cure."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ontolint.forecast.analysis import Analysis
from ontolint.forecast.blame import Blame, Weights
from ontolint.forecast.features.known_bugs import BUGS, Bug
from ontolint.reasoners.limits.constructs import CONSTRUCTS
from ontolint.text import counted


class Factor(NamedTuple):
    title: str
    columns: str  # a pattern for the names of its features; of several factors that match, the first has the feature
    present: tuple[str, ...]  # it is named as a cause only if one of these is above `least`
    describe: Callable[[Analysis], str]
    advice: str
    blame: Callable[[Blame], Weights] | None
    least: float = 0


def _number(analysis: Analysis, feature: str, noun: str, plural: str | None = None) -> str:
    return counted(round(analysis[feature]), noun, plural)


def _clause(analysis: Analysis, text: str, feature: str, noun: str, plural: str | None = None) -> str:
    """The text with the feature's count in its braces, or nothing if the count is zero."""
    return text.format(_number(analysis, feature, noun, plural)) if round(analysis[feature]) else ""


def _listed(analysis: Analysis, *counts: tuple[str, str] | tuple[str, str, str]) -> str:
    """The counts that are above zero, each given as a feature and its noun."""
    return " and ".join(_number(analysis, *count) for count in counts if round(analysis[count[0]]))


def _counting(analysis: Analysis) -> str:
    worst = max(analysis.counting.meetings, key=lambda meeting: (meeting.steps, meeting.merges))
    if not worst.bound:
        return f"a node must have {worst.values:,} values that all differ"
    limit = f"a limit of {counted(worst.allowed, 'value')}" if worst.allowed else "a ban on values"
    return (
        f"{limit} is checked on a node that must have {analysis.counting.values_required(worst):,}"
        if worst.demands
        else f"{limit} is compiled pair by pair"
    )


def _counted_values(analysis: Analysis) -> str:
    work = analysis.instance_data.counted
    bound = max(work.steps, key=lambda each: (work.steps[each], repr(each)))
    crowd = work.crowds[bound]
    return (
        f"a limit of {counted(bound.cardinality, 'value')} is checked on "
        f"{counted(crowd.total(), 'individual')} with up to {max(crowd):,}"
    )


def _skipped(analysis: Analysis) -> str:
    lost = analysis["missed_classes"]
    skipped = _number(analysis, "skipped_by_elk", "expression or axiom", "expressions and axioms")
    return f"it skips {skipped}" + (
        f", without which {counted(int(lost), 'class loses', 'classes lose')} a superclass" if lost else ""
    )


def _choices(analysis: Analysis) -> str:
    most, everywhere = round(analysis["most_node_choices"]), round(analysis["global_choices"])
    return (
        f"{_number(analysis, 'choices', 'disjunction')} to search"
        + (f", up to {most:,} at one node" if most else "")
        + (f" and {everywhere:,} at every node" if everywhere else "")
    )


def _existentials(analysis: Analysis) -> str:
    return (
        f"the model of one class draws in up to {_number(analysis, 'most_model_nodes', 'existential restriction')}"
        + _clause(analysis, ", and {}", "cyclic_existentials", "leads back to itself", "lead back to themselves")
    )


def _chains(analysis: Analysis) -> str:
    stated = _listed(
        analysis, ("chains", "chain"), ("transitive_properties", "transitive property", "transitive properties")
    )
    steps = round(analysis["largest_automaton"])
    return f"{stated or 'a non-simple property'} to follow" + (
        f", in up to {steps:,} steps for one property" if steps > 1 else ""
    )


def _beyond_dl(analysis: Analysis) -> str:
    reserved = round(analysis["reserved_terms"] + analysis["top_and_bottom_properties"])
    misused = f"{counted(reserved, 'built-in term')} used as ordinary ones" if reserved else ""
    return ", and ".join(filter(None, (misused, _clause(analysis, "{} of two kinds", "punned_illegally", "name"))))


def _general_inclusions(analysis: Analysis) -> str:
    if not (count := analysis.search.unfolding.absorbed.total()):
        return f"{_number(analysis, 'horn_choices', 'implication')} to try as a disjunction"
    everywhere = round(analysis["unabsorbed_inclusions"])
    return f"{counted(count, 'inclusion')} with a complex left side" + (
        f", of which {everywhere:,} must be tried at every node" if everywhere else ""
    )


def _bounds(analysis: Analysis) -> str:
    largest = round(max(analysis["largest_bound"], analysis["largest_demand"]))
    limits = _clause(analysis, "{} on the number of values", "bounds", "upper limit")
    return ", and ".join(filter(None, (limits, f"numbers up to {largest:,}" if largest else "")))


_SELDOM_USED = ("self_restrictions", "reflexive_properties", "keys", "disjoint_properties")

SKIPPED = Factor(
    "skipped axioms",
    r"skipped_by_elk|missed_|untried_|unsatisfiable_|dropped_|unread_",
    ("skipped_by_elk",),
    _skipped,
    "assert the subsumptions that these axioms imply",
    Blame.skipped_by_elk,
)


def _known_bug(feature: str, bug: Bug) -> Factor:
    construct = CONSTRUCTS[bug.construct]
    return Factor(
        "a known bug",
        f"{feature}$",
        (feature,),
        lambda analysis: f"it can go wrong on {construct.title}",
        construct.help,
        lambda blame: blame.known_bug(bug),
    )


_KNOWN_BUGS = {_known_bug(feature, bug): bug.reasoner for feature, bug in BUGS.items()}
ONLY_FOR = {SKIPPED: "elk"} | _KNOWN_BUGS

FACTORS = (
    SKIPPED,
    Factor(
        "large cardinalities",
        r"counting_|meeting_",
        ("counting_steps",),
        _counting,
        "keep the count in a data property and restrict its value",
        Blame.counting,
        least=10_000,
    ),
    Factor(
        "keys",
        r"key_",
        ("key_pairs",),
        lambda analysis: (
            f"{_number(analysis, 'keys', 'key')} over {_number(analysis, 'key_pairs', 'pair')} of individuals"
        ),
        "check uniqueness with SHACL or SPARQL in place of a key",
        Blame.keys,
        least=100,
    ),
    Factor(
        "counted values",
        r"counted_",
        ("counted_steps",),
        _counted_values,
        "count the values with SHACL or SPARQL, or classify without the instance data",
        Blame.counted_data,
        least=10_000,
    ),
    Factor(
        "implied links",
        r"implied_links",
        ("implied_links",),
        lambda analysis: (
            f"transitivity and chains imply {_number(analysis, 'implied_links', 'link')} between individuals"
        ),
        "follow the links with a SPARQL property path, or classify without the instance data",
        Blame.implied_links,
        least=100,
    ),
    Factor(
        "networks",
        r"network_links",
        ("network_links",),
        lambda analysis: f"{_number(analysis, 'network_links', 'link')} of a property that is transitive and symmetric",
        "drop the transitivity, and follow the links with a SPARQL property path",
        Blame.networks,
    ),
    Factor(
        "different individuals",
        r"different_pairs",
        ("different_pairs",),
        lambda analysis: f"{_number(analysis, 'different_pairs', 'pair')} of individuals are stated to differ",
        "state that individuals differ only where a count depends on it",
        Blame.different_individuals,
        least=100,
    ),
    *_KNOWN_BUGS,
    Factor(
        "property chains",
        r"chains|chained_domains|transitive_|non_simple|.*automaton|.*Chain|OpCHAIN|Transitive",
        ("non_simple_properties",),
        _chains,
        "drop the chains that you do not need, or import a smaller module of the relations",
        Blame.chains,
    ),
    Factor(
        "rules",
        r"rule|longest_rule",
        ("rules",),
        lambda analysis: (
            _number(analysis, "rules", "SWRL rule")
            + _clause(analysis, " over {}", "SI", "individual")
            + _clause(analysis, ", with about {}", "rule_matches", "match", "matches")
            + _clause(analysis, " and {} to decide", "rule_disjunctions", "comparison")
        ),
        "move the rules to a module that classification does not import",
        Blame.rules,
    ),
    Factor(
        "terms outside OWL 2 DL",
        r"reserved_|punned_|top_and_bottom",
        ("reserved_terms", "punned_illegally", "top_and_bottom_properties"),
        _beyond_dl,
        "see what `ontolint --owl-profile DL` reports",
        None,
    ),
    Factor(
        "seldom-used constructs",
        r"self_|reflexive_|keys|disjoint_properties|HasValue_|Reflexive|Irref|Asymmetric|DisjointObject",
        _SELDOM_USED,
        lambda analysis: (
            f"{counted(round(sum(analysis[name] for name in _SELDOM_USED)), 'use')} of keys, self restrictions, "
            "reflexivity or disjoint properties"
        ),
        "drop those that no inference needs",
        Blame.seldom_used,
    ),
    Factor(
        "data ranges",
        r"data|unusual_|values_|several_ranges|facet_|SDP|ARichness|.*Data|Dp",
        ("datatypes",),
        lambda analysis: (
            _number(analysis, "datatypes", "datatype")
            + _clause(analysis, " and {}", "facet_restrictions", "facet restriction")
            + _clause(analysis, ", with {} in definitions", "data_conditions", "data restriction")
        ),
        "keep to the common datatypes, and keep facets out of definitions",
        Blame.data,
    ),
    Factor(
        "inverse properties",
        r".*two_way|inverse_|Inverse|Symmetric",
        ("inverse_axioms",),
        lambda analysis: (
            _number(analysis, "inverse_axioms", "inverse or symmetry axiom")
            + _clause(analysis, ", so {} can act on a predecessor", "two_way_existentials", "existential restriction")
        ),
        "drop the inverses that no inference needs",
        Blame.inverses,
    ),
    Factor(
        "general inclusions",
        r".*horn_choices|.*absorbed_|.*tableau_branching|GCI_",
        ("horn_choices", "unabsorbed_inclusions"),
        _general_inclusions,
        "give each such left side a named class, and avoid both defining a class and giving it superclasses",
        Blame.general_inclusions,
    ),
    Factor(
        "disjunctions",
        r".*choices|.*branching|(union|complement|universal|cardinality)_conditions|complex_typings|disjoint_unions"
        r"|Union_|Complement_|DisjointUnion",
        ("choices",),
        _choices,
        "replace a union with a named superclass, and take `only`, `max` and `not` out of definitions",
        Blame.choices,
    ),
    Factor(
        "nominals",
        r".*nominal|asserted_nodes|(enumeration|value)_conditions|OneOf_|HasSelf_|CLS_NOM|Nom_Tbox",
        ("nominals", "asserted_nodes"),
        lambda analysis: (
            f"individuals are named in {counted(len(analysis.census.nominals), 'class expression')}"
            + _clause(analysis, ", so the test of each class takes in {}", "SI", "individual")
        ),
        "use classes in place of enumerated individuals",
        Blame.nominals,
    ),
    Factor(
        "cardinalities",
        r".*bound|largest_demand|.*Cardinality|.*Nbr|Functional",
        ("bounds", "largest_demand"),
        _bounds,
        "use `some` where the exact number does not matter",
        Blame.bounds,
    ),
    Factor(
        "individuals",
        r"individual_|chained_links|SI|SABx|.*Assertion|.*Individual",
        ("SABx",),
        lambda analysis: _number(analysis, "SABx", "assertion") + _clause(analysis, " about {}", "SI", "individual"),
        "classify without the instance data",
        Blame.individuals,
    ),
    Factor(
        "universal restrictions",
        r".*universals|Universal_",
        ("most_model_universals",),
        lambda analysis: f"up to {_number(analysis, 'most_model_universals', 'universal restriction')} in one model",
        "drop the `only` restrictions that no inference needs",
        Blame.universals,
    ),
    Factor(
        "large models",
        r"existentials|link_properties|.*_nodes|.*_tree|.*cycl|Existentiel_",
        ("most_model_nodes",),
        _existentials,
        "move `some` restrictions off the most general classes, and break their cycles",
        Blame.existentials,
    ),
    Factor(
        "defined classes",
        r"definitions|inherited_matches|synonyms|.*_conditions|EquivalentClasses|NPCD_|Intersection_",
        ("definitions",),
        lambda analysis: f"{_number(analysis, 'definitions', 'definition')} to test other classes against",
        "make a class primitive where nothing needs to be classified under it",
        Blame.definitions,
    ),
    Factor(
        "size",
        r"OLAS|SC|SOP|STBx|SRBx|PCD_C|HC_Max",
        ("OLAS",),
        lambda analysis: (
            f"{_number(analysis, 'OLAS', 'logical axiom')} on "
            + (_listed(analysis, ("SC", "class", "classes"), ("SOP", "object property", "object properties")) or "data")
        ),
        "import smaller modules",
        None,
    ),
)


def factor_of(feature: str) -> Factor | None:
    return next((factor for factor in FACTORS if re.match(factor.columns, feature)), None)
