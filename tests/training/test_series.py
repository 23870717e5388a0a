"""The generator of runs on projects and on growing ontologies."""

from support.forecasts import analysis_of
from support.real_reasoners import backend

from ontolint.owl.in_memory import as_ontology
from ontolint.reasoners.backend import Budget
from ontolint.reasoners.feed import reasoner_input
from ontolint.training.forecast.runs import read_listings
from ontolint.training.listing import CLOSURE, Listing, read_tsv
from ontolint.training.series import projects
from ontolint.training.series.shapes import links


def test_a_project_is_run_once_with_its_imports_and_read_back(project):
    backend("konclude")
    project.write("all/shop/parts.ofn", "Ontology(<http://example.org/parts> SubClassOf(:Wheel :Part))")
    project.write("all/shop/shop.ofn", "Ontology(<urn:shop> Import(<http://example.org/parts>) SubClassOf(:A :B))")
    table = project.write("all/projects.tsv", "folder\troot\nshop\tshop.ofn\nnone\t\n")
    for _ in range(2):
        with Listing(project.folder / "out", project.folder / "no-jars") as listing:
            for subject in projects.roots(table):
                listing.measure(subject, {"konclude": 20})
    assert [row["outcome"] for row in read_tsv(project.folder / "out/runs.tsv")] == ["correct"]
    runs = read_listings([project.folder / "out/runs.tsv"], jobs=1)
    assert (runs.sources.tolist(), runs.column("OLAS").tolist()) == ([CLOSURE], [2])


def test_a_reasoner_that_hangs_without_using_the_processor_times_out(monkeypatch):
    monkeypatch.setattr("ontolint.reasoners.process._IDLE_SECONDS", 1)
    monkeypatch.setattr("ontolint.reasoners.process._MOST_STRETCH", 1)
    axioms = reasoner_input(as_ontology(links.network_of_small_stars(111)))
    assert analysis_of(axioms)["network_links"]
    assert backend("konclude").classify(axioms, Budget(100, cpu_time=True)).timed_out
