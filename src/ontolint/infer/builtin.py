"""The built-in reasoner: a saturation that always runs to its end, then a search under a budget.

It is sound and not complete. `gaps` says what it has left unchecked.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ontolint import owl
from ontolint.infer.chains import without_compositions
from ontolint.infer.fragments import has_nominals, saturation_suffices
from ontolint.infer.hints import USE, of_data_ranges, of_unread_values, with_hints
from ontolint.infer.library import Classified, Library
from ontolint.infer.literals import has_a_faulty_literal
from ontolint.infer.modules import Modules, terms_of
from ontolint.infer.reasoner import CUT_SHORT, INCONSISTENT, Claim, NoAnswer, Prover, Reasoner, named_claim
from ontolint.infer.taxonomy import INCONSISTENCY, Taxonomy
from ontolint.infer.told import INDIVIDUAL, ends_in, expression_of, helper, is_helper, meaning, subjects_of
from ontolint.infer.translation import Translation
from ontolint.owl import Axiom, SubClassOf
from ontolint.owl.datatypes import OWL2_DATATYPES
from ontolint.owl.vocabulary import NOTHING, THING
from ontolint.owl.walk import entities
from ontolint.text import counted

_LEAST_SECONDS_TO_SATURATE = 20
# With chains, a saturation gets time by the size of its input. Those that end soon take up to 2 s for a megabyte.
_SECONDS_FOR_CHAINS, _SECONDS_PER_MEGABYTE = 1, 6
_LEAST_SECONDS_TO_EXPLAIN = 10
_SECONDS_FOR_A_PROOF = 1.0
_AXIOMS_A_SECOND, _AXIOMS_WORTH_A_TRY = 20_000, 2_000  # for a search
_WITNESS = helper("witness", "")
_FOR_INDIVIDUALS = {owl.DLSafeRule: "SWRL rule", owl.HasKey: "key"}


class Classification(NamedTuple):
    """A taxonomy whose subsumptions are all true. If some may be missing, `gaps` says why."""

    taxonomy: Taxonomy
    gaps: list[str]
    seconds: float  # of CPU time
    was_cut_short: bool  # by the budget; other gaps are axioms that it cannot read

    @property
    def complete(self) -> bool:
        return not self.gaps


class BuiltIn(Reasoner):
    """All its searches together get `budget` seconds of CPU time. With 0 it only saturates."""

    title = "the built-in reasoner"

    def __init__(self, budget: float, mebibytes: int = 4096) -> None:
        super().__init__()
        self.budget, self.limits = budget, (budget, mebibytes)
        self.seconds_to_explain = max(budget, _LEAST_SECONDS_TO_EXPLAIN)
        self.library = Library(mebibytes)
        self._translation = Translation()
        self._left = budget
        self._has_slow_chains = False

    @property
    def seconds(self) -> float:
        return self.library.seconds

    def start(self) -> None:
        self.library.start()

    def interrupt(self) -> None:
        self.is_interrupted = True
        self.library.interrupt()

    def close(self) -> None:
        self.library.close()

    def _taxonomy(self, answer: Classified) -> Taxonomy:
        if not answer.consistent:
            return Taxonomy([INCONSISTENCY])
        original = self._translation.original
        empty = [(original(name), NOTHING) for name in answer.unsatisfiable]
        empty += [(subjects_of(term), NOTHING) for kind, term in (meaning(iri) for iri, _ in empty) if kind == USE]
        return Taxonomy(empty + [(original(sub), original(sup)) for sub, sup in answer.pairs])

    def _for_search(self, axioms: Sequence[Axiom], first: Sequence[str] = ()) -> bytes:
        axioms = [*axioms, *of_unread_values(axioms)]
        return self._translation.document([*axioms, *of_data_ranges(axioms)], first)

    def _saturate(self, axioms: Sequence[Axiom], with_parents: bool) -> tuple[Taxonomy, NoAnswer | None]:
        """The taxonomy, and the failure that made it do without chains and transitivity, if there was one."""
        hinted = with_hints(axioms)
        simpler, seconds = without_compositions(hinted), max(self.budget, _LEAST_SECONDS_TO_SATURATE)
        failure = None
        if len(simpler) < len(hinted):  # they are what makes a saturation grow faster than the ontology
            document = self._translation.document(hinted)
            by_size = _SECONDS_FOR_CHAINS + _SECONDS_PER_MEGABYTE * len(document) / 1e6
            try:
                answer = self.library.saturate(document, with_parents, max(self.budget, min(seconds, by_size)))
                return self._taxonomy(answer), None
            except NoAnswer as reason:
                failure = reason
        answer = self.library.saturate(self._translation.document(simpler), with_parents, seconds)
        return self._taxonomy(answer), failure

    def first_pass(self, axioms: Sequence[Axiom], with_parents: bool = False) -> Taxonomy:
        self.start()
        taxonomy, failure = self._saturate(axioms, with_parents)
        if failure:
            self.cut_short(f"transitivity and property chains ({failure})")
        self._has_slow_chains = bool(failure)
        return taxonomy

    def is_consistent(self, axioms: Sequence[Axiom]) -> bool:
        if saturation_suffices(axioms):
            return True
        before = self.seconds
        with suppress(NoAnswer):
            if self._left > 0:
                try:
                    # The library can crash on a test of consistency with no individual.
                    document = self._for_search([*axioms, owl.ClassAssertion(THING, _WITNESS)])
                    return self.library.is_consistent(document, self._left / 2)
                finally:
                    self._left -= self.seconds - before
        self.cut_short(CUT_SHORT)
        return True

    def _narrowed(self, axioms: Sequence[Axiom], first: Sequence[str]) -> Sequence[Axiom]:
        """The part that is worth a search, where the whole would use up the budget before the search began.

        That goes by size, so that every machine searches the same part.
        """
        most = max(int(self.budget * _AXIOMS_A_SECOND), _AXIOMS_WORTH_A_TRY)
        if len(axioms) <= most and not self._has_slow_chains:
            return axioms
        simpler = without_compositions(axioms)
        if len(simpler) <= most:
            return simpler
        return list(islice(Modules(simpler).around(first), most)) if 0 < len(first) <= most else []

    def search(self, axioms: Sequence[Axiom], first: Sequence[str], with_parents: bool = False) -> Taxonomy:
        if saturation_suffices(axioms):
            return Taxonomy([])
        before, answer = self.seconds, None
        if self._left > 0 and (part := self._narrowed(axioms, first)):
            probes = [SubClassOf(end, expression_of(end)) for end in ends_in(part)]
            with suppress(NoAnswer):
                answer = self.library.search(self._for_search([*part, *probes], first), with_parents, self._left)
                answer = answer._replace(complete=answer.complete and len(part) == len(axioms))
            self._left -= self.seconds - before
        if not answer or not answer.complete:
            self.cut_short(CUT_SHORT)
        return self._taxonomy(answer) if answer else Taxonomy([])

    def note_withheld(self, axioms: Sequence[Axiom]) -> None:
        """Count, among the gaps, what the library was not given of these axioms."""
        withheld = {part for axiom in axioms for part in self._translation.withheld.get(axiom, ())}
        counts = Counter("" for part in withheld if type(part) not in _FOR_INDIVIDUALS and _has_a_meaning(part))
        if any(type(part) in _FOR_INDIVIDUALS for part in withheld):
            counts.update(_FOR_INDIVIDUALS[type(each)] for each in _that_may_apply(axioms))
        for noun, count in sorted(counts.items(), reverse=True):
            if count:
                what = (
                    counted(count, noun) if noun else f"{counted(count, 'construct')} that the built-in reasoner lacks"
                )
                self.gaps[what] = None

    def taxonomy(self, axioms: Sequence[Axiom]) -> Taxonomy:
        self._left = self.budget
        pairs = (saturated := self.first_pass(axioms, with_parents=True)).pairs()
        terminology = [axiom for axiom in axioms if not isinstance(axiom, owl.Assertion)]
        if not saturated.consistent or _has_an_empty_individual(saturated) or has_a_faulty_literal(axioms):
            return Taxonomy([INCONSISTENCY])
        if len(terminology) < len(axioms) and not self.is_consistent(axioms):
            return Taxonomy([INCONSISTENCY])
        pairs += self.search(axioms if has_nominals(terminology) else terminology, (), with_parents=True).pairs()
        self.note_withheld(axioms)
        return Taxonomy(pairs).without(is_helper)

    def classify(self, axioms: Iterable[Axiom]) -> Classification:
        """The taxonomy, with the whole budget and its own gaps. Raises `NoAnswer` if not even the saturation ends."""
        self.gaps, self.was_cut_short, before = {}, False, self.seconds
        taxonomy = self.taxonomy([axiom for axiom in axioms if isinstance(axiom, owl.LogicalAxiom)])
        return Classification(taxonomy, list(self.gaps), self.seconds - before, self.was_cut_short)

    def entails(self, axioms: Sequence[Axiom], claim: Claim) -> bool:
        if self.by_saturation(axioms, claim):
            return True
        try:
            if self._has_no_counterexample(axioms, claim, max(self.budget, _SECONDS_FOR_A_PROOF)):
                return True
        except NoAnswer:
            self.cut_short(CUT_SHORT)
        self.note_withheld([*axioms, *map(_counterexample, claim)])
        return False

    def instances(self, axioms: Sequence[Axiom], iri: str) -> list[str]:
        document = self._for_search(axioms, [iri])
        self.note_withheld(axioms)
        found = self.library.instances(
            document, self._translation.name_of(iri), max(self.budget, _LEAST_SECONDS_TO_SATURATE)
        )
        return list(map(self._translation.original, found))

    @property
    def provers(self) -> Sequence[Prover]:
        return self.by_saturation, self._by_counterexample, self._by_classification

    def by_saturation(self, axioms: Sequence[Axiom], claim: Claim) -> bool:
        definitions, pairs = named_claim(claim)
        with_parents = any(sup != NOTHING for _, sup in pairs)
        taxonomy, _ = self._saturate([*axioms, *definitions], with_parents)
        if claim == INCONSISTENT and _has_an_empty_individual(taxonomy):
            return True
        return all(taxonomy.entails(*pair) for pair in pairs)

    def _has_no_counterexample(self, axioms: Sequence[Axiom], claim: Claim, seconds: float) -> bool:
        documents = (self._for_search([*axioms, _counterexample(each)]) for each in claim)
        return not any(self.library.is_consistent(document, seconds) for document in documents)

    def _by_counterexample(self, axioms: Sequence[Axiom], claim: Claim) -> bool:
        try:
            return self._has_no_counterexample(axioms, claim, _SECONDS_FOR_A_PROOF)
        except NoAnswer:
            return False

    def _by_classification(self, axioms: Sequence[Axiom], claim: Claim) -> bool:
        definitions, pairs = named_claim(claim, spell_out_helpers=True)
        first = [sub for sub, _ in pairs if sub != THING]
        try:
            answer = self.library.search(self._for_search([*axioms, *definitions], first), True, _SECONDS_FOR_A_PROOF)
        except NoAnswer:
            return False
        taxonomy = self._taxonomy(answer)
        return all(taxonomy.entails(*pair) for pair in pairs)


def _counterexample(inclusion: SubClassOf) -> Axiom:
    """An assertion that contradicts the ontology exactly if the inclusion follows from it."""
    sub, individual = expression_of(inclusion.sub), _WITNESS
    if isinstance(sub, owl.ObjectOneOf) and len(sub.individuals) == 1:
        individual, sub = sub.individuals[0], THING
    if inclusion.sup != NOTHING:
        outside = owl.ObjectComplementOf(expression_of(inclusion.sup))
        sub = outside if sub == THING else owl.ObjectIntersectionOf((sub, outside))
    return owl.ClassAssertion(sub, individual)


def _has_an_empty_individual(taxonomy: Taxonomy) -> bool:
    return any(meaning(iri)[0] == INDIVIDUAL for iri in taxonomy.unsatisfiable)


def _that_may_apply(axioms: Sequence[Axiom]) -> list[Axiom]:
    """The rules and keys whose conditions the named individuals may meet."""
    assertions = [axiom for axiom in axioms if isinstance(axiom, owl.Assertion)]
    near = Modules(axioms).around(term for each in assertions for term in terms_of(each)) if assertions else ()
    has_links = any(type(each) is owl.ObjectPropertyAssertion for each in assertions) or has_nominals(axioms)
    return [
        each
        for each in near
        if type(each) in _FOR_INDIVIDUALS
        and (has_links or not any(type(atom) is owl.ObjectPropertyAtom for atom in getattr(each, "body", ())))
    ]


def _has_a_meaning(part: Any) -> bool:
    """Whether OWL 2 says what a withheld axiom or restriction means. It does not for a datatype outside its map."""
    if type(part) is owl.DataPropertyRange and type(part.range) is str:  # its values are checked without the library
        return False
    datatypes = [iri for kind, iri in entities(part) if kind == owl.DATATYPE]
    return all(iri in OWL2_DATATYPES for iri in datatypes) and not any(map(is_helper, terms_of(part)))


def classify(axioms: Iterable[Axiom], seconds: float, mebibytes: int = 4096) -> Classification:
    """Classify once, with `seconds` of CPU time for the search. Raises `NoAnswer` if not even the saturation ends."""
    with BuiltIn(seconds, mebibytes) as reasoner:
        return reasoner.classify(axioms)
