
const PAGE = 50;
const FACETS = { severity: "All severities", rule: "All rules", file: "All files" };
const ruleDescriptions = new Map(report.rules.map(([name, summary, why]) => [name, `${summary} ${why}`.trim()]));

const findings = report.findings
  .map((row) => {
    const [severity, rule, file, help] = row.slice(0, 4).map((number) => report.texts[number]);
    const [line, column, message, entity, excerpt, reasons] = row.slice(4);
    return { severity, rule, file, help, line, column, message, entity, excerpt, reasons };
  })
  .sort((one, other) => SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity));

function groupFindings(key) {
  const groups = new Map();
  for (const finding of findings) {
    if (!groups.has(finding[key])) groups.set(finding[key], []);
    groups.get(finding[key]).push(finding);
  }
  return groups;
}

const findingsOfEntity = groupFindings("entity");
let matching = [];

function source({ line, excerpt: [before, marked, after] }) {
  return element("pre", "", element("span", "number", String(line)), before, element("mark", "", marked), after);
}

const withCode = (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element("code", "", part) : part));

function findingCard(finding) {
  const { severity, rule, file, line, column, entity, help } = finding;
  const why = ruleDescriptions.get(rule);
  const place = element("code", "place", `${file}:${line}:${column}`);
  return element(
    "article",
    `card finding ${severity}`,
    element("div", "top", element("span", "pill", severity), element("code", "rule", rule), place),
    element("h3", "", finding.message),
    finding.excerpt && source(finding),
    bullets("", finding.reasons),
    help && element("p", "help", element("b", "", "Help: "), ...withCode(help)),
    element(
      "footer",
      "",
      why && element("details", "quiet", element("summary", "", "About this rule"), ...withCode(why)),
      ontologyOfClass.has(entity) && button("link", "Show in the tree", () => showClass(entity)),
    ),
  );
}

function showMore() {
  const list = byId("findings");
  list.append(...matching.slice(list.children.length, list.children.length + PAGE).map(findingCard));
  const left = matching.length - list.children.length;
  Object.assign(byId("more"), { hidden: left === 0, textContent: `Show more (${grouped(left)} left)` });
}

function searchText(finding) {
  const { message, entity, rule, file, line, reasons } = finding;
  return (finding.text ??= [message, entity, rule, `${file}:${line}`, reasons.join(" ")].join(" ").toLowerCase());
}

function filterFindings(entity) {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = Object.keys(FACETS).map((key) => [key, byId(key).value]).filter(([, value]) => value);
  const fits = (finding) =>
    chosen.every(([key, value]) => finding[key] === value) && words.every((word) => searchText(finding).includes(word));
  matching = entity ? findingsOfEntity.get(entity) : findings.filter(fits);
  const narrowed = matching.length < findings.length;
  byId("matches").replaceChildren();
  if (narrowed) {
    const count = `${grouped(matching.length)} of ${counted(findings.length, "finding")} `;
    byId("matches").append(count, button("link", "Show all", () => resetFilters()));
  }
  if (!findings.length) byId("matches").append("No findings.");
  byId("findings").replaceChildren();
  showMore();
}

function resetFilters(entity) {
  for (const id of ["search", ...Object.keys(FACETS)]) byId(id).value = "";
  filterFindings(entity);
}

function startFindings() {
  for (const [key, everything] of Object.entries(FACETS)) {
    const options = [...groupFindings(key)].map(([value, group]) => new Option(`${value} (${grouped(group.length)})`, value));
    fill(byId(key), [new Option(everything, ""), ...options]).onchange = () => filterFindings();
  }
  byId("search").oninput = () => filterFindings();
  byId("more").onclick = showMore;
  filterFindings();
}
