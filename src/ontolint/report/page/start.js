
// A class that several ontologies hold belongs to the first.
const ontologyOfClass = new Map();
report.ontologies.forEach((ontology, number) => {
  for (const [iri] of ontology.tree.classes) ontologyOfClass.has(iri) || ontologyOfClass.set(iri, number);
});
let tree;

function showOntology() {
  const ontology = report.ontologies[byId("ontology").selectedIndex];
  showForecast(ontology.forecast);
  byId("class-details").hidden = true;
  byId("tree").scrollTop = 0;
  tree = new ClassTree(ontology.tree);
  tree.layOut();
}

function showClass(iri) {
  const position = () => tree.nodes.findIndex((node) => node.iri === iri);
  if (position() < 0) {
    byId("ontology").selectedIndex = ontologyOfClass.get(iri);
    showOntology();
  }
  tree.reveal(position());
  byId("class-details").scrollIntoView({ block: "nearest" });
}

function showTagLegend() {
  const items = report.tags[byId("meta").value].map((tag) => legendItem(toneOf(tag), `${tag} ${report.adjectives[tag]}`));
  fill(byId("tag-legend"), [...items, legendItem("untagged", "no tag")]);
}

function startOverview() {
  fill(byId("meta"), METAS.map((meta) => new Option(`Colour by ${meta}`, meta))).onchange = () => {
    showTagLegend();
    tree.draw();
  };
  fill(byId("ontology"), report.ontologies.map(({ file }) => new Option(file))).onchange = showOntology;
  byId("class-search").oninput = () => {
    byId("tree").scrollTop = 0;
    tree.layOut();
  };
  byId("tree").onscroll = () => tree.draw();
  showTagLegend();
  showOntology();
}

fill(byId("tally"), report.tally.map(([text, tone]) => element("span", `pill ${tone || "plain"}`, text)));
fill(byId("notes"), report.notes.map((note) => element("li", "", note)));
byId("about").textContent = report.about;
startFindings();
if (report.ontologies.length) startOverview();
else byId("overview").hidden = true;
