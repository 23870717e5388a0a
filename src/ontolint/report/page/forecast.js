
const OUTCOMES = { correct: "correct", unexpected: "wrong answer", timeout: "times out", halt: "stops with an error" };

function reasonerRow({ title, chosen, probabilities, chances, causes, unfamiliar }) {
  const bar = element("span", "bar");
  for (const outcome of Object.keys(OUTCOMES)) {
    bar.appendChild(element("span", outcome)).style.width = `${100 * probabilities[outcome]}%`;
  }
  const figures = Object.entries(OUTCOMES).map(([outcome, words]) => `${words} ${chances[outcome]}`);
  bar.title = figures.join(", ");
  const chance = element("span", "chance", chances.correct);
  return element(
    "details",
    chosen ? "reasoner chosen" : "reasoner",
    element("summary", "", element("span", "", title), bar, chance),
    bullets("quiet", [bar.title, ...causes, ...unfamiliar.map((way) => `unlike the training data: ${way}`)]),
  );
}

function showForecast({ seconds, reasoners }) {
  byId("limit").textContent = `chance of a correct answer in ${grouped(seconds)} s`;
  fill(byId("forecast"), reasoners.map(reasonerRow));
  fill(byId("outcomes"), Object.entries(OUTCOMES).map(([outcome, words]) => legendItem(outcome, words)));
}
