
// The tree is a flat list of rows, of which only those in view are drawn, so neither size nor depth slows it.
const ROW_HEIGHT = 26;
const ROWS_DRAWN = 16;
const INDENT = 16;
const MOST_INDENTS = 10;
const MOST_CLASSES_OPENED = 150;
const TOP = -1;
const METAS = Object.keys(report.tags);
const toneOf = (tag) => (tag ? { "+": "has", "-": "lacks", "~": "anti" }[tag[0]] : "untagged");

class ClassTree {
  constructor({ classes, readings, evidence }) {
    this.nodes = classes.map(([iri, label, parents, tags]) => ({ iri, label, parents, tags, children: [] }));
    this.nodes.forEach((node, index) => node.parents.forEach((parent) => this.nodes[parent].children.push(index)));
    this.readings = readings.map(([tag, confidence, source, why]) => ({ tag, confidence, source, why: evidence[why] }));
    this.findRoots();
    // A class with several parents is open under one of them at most, so there are never more rows than edges.
    this.openUnder = new Map(this.nodes.length <= MOST_CLASSES_OPENED ? this.via : []);
    if (this.roots.length === 1) this.openUnder.set(this.roots[0], TOP);
    this.selected = null;
  }

  // `via` is the parent through which each class is nearest to a root. A cycle with nothing above it lends a root.
  findRoots() {
    this.roots = [];
    this.via = new Map();
    const addRoot = (root) => {
      this.roots.push(root);
      this.via.set(root, TOP);
      const queue = [root];
      for (const index of queue) {
        for (const child of this.nodes[index].children) {
          if (!this.via.has(child)) this.via.set(child, index) && queue.push(child);
        }
      }
    };
    this.nodes.forEach((node, index) => node.parents.length || addRoot(index));
    this.nodes.forEach((_, index) => {
      if (this.via.has(index)) return;
      for (const seen = new Set(); !seen.has(index); index = this.nodes[index].parents[0]) seen.add(index);
      addRoot(index);
    });
  }

  openRows() {
    const rows = [];
    const stack = this.roots.map((index) => ({ index, parent: TOP, depth: 0 })).reverse();
    const opened = new Set();
    while (stack.length) {
      const row = stack.pop();
      rows.push(row);
      row.open = this.openUnder.get(row.index) === row.parent && !opened.has(row.index);
      if (!row.open) continue;
      opened.add(row.index);
      for (const index of [...this.nodes[row.index].children].reverse()) {
        stack.push({ index, parent: row.index, depth: row.depth + 1 });
      }
    }
    return rows;
  }

  foundRows(text) {
    const fits = ({ label, iri }) => label.toLowerCase().includes(text) || iri.toLowerCase().includes(text);
    return this.nodes.flatMap((node, index) => (fits(node) ? [{ index, depth: 0, found: true }] : []));
  }

  layOut() {
    const text = byId("class-search").value.trim().toLowerCase();
    this.rows = text ? this.foundRows(text) : this.openRows();
    byId("tree-extent").style.height = `${this.rows.length * ROW_HEIGHT}px`;
    byId("class-count").textContent = (text ? `${grouped(this.rows.length)} of ` : "") + grouped(this.nodes.length);
    this.draw();
  }

  draw() {
    const first = Math.max(Math.floor(byId("tree").scrollTop / ROW_HEIGHT) - 1, 0);
    const rows = this.rows.slice(first, first + ROWS_DRAWN);
    const depths = rows.map((row) => row.depth);
    const [least, most] = [Math.min(...depths), Math.max(...depths)];
    const hiddenDepth = Math.min(Math.max(most - MOST_INDENTS, 0), least);
    const indent = (row) => INDENT * (row.depth - hiddenDepth) * Math.min(MOST_INDENTS / (most - hiddenDepth), 1);
    const focused = document.activeElement.id;
    byId("tree-rows").style.top = `${first * ROW_HEIGHT}px`;
    fill(byId("tree-rows"), rows.map((row, offset) => this.rowElement(row, first + offset, indent(row))));
    if (focused) byId(focused)?.focus({ preventScroll: true });
  }

  tagElement(number, meta) {
    const { tag, confidence } = this.readings[number];
    const title = tag ? `${report.adjectives[tag]}, ${percent(confidence)}` : `no ${meta} tag`;
    return Object.assign(element("span", `tag ${toneOf(tag)}`, tag ?? "?"), { title });
  }

  rowElement(row, position, indent) {
    const node = this.nodes[row.index];
    const tone = toneOf(this.readings[node.tags[byId("meta").selectedIndex]].tag);
    const twist = button("twist", row.open ? "\u25be" : "\u25b8", () => this.toggle(row));
    Object.assign(twist, { id: `twist-${position}`, disabled: row.found || !node.children.length });
    Object.assign(twist, { ariaExpanded: Boolean(row.open), ariaLabel: `Subclasses of ${node.label}` });
    const name = button(`name ${tone}`, node.label, () => (row.found ? this.reveal(row.index) : this.select(row.index)));
    const own = findingsOfEntity.get(node.iri);
    const made = element(
      "div",
      row.index === this.selected ? "row selected" : "row",
      twist,
      element("span", `dot ${tone}`),
      Object.assign(name, { id: `class-${position}`, title: node.iri }),
      own && element("span", `pill ${own[0].severity}`, counted(own.length, "finding")),
      element("span", "tags", ...node.tags.map((number, at) => this.tagElement(number, METAS[at]))),
    );
    made.style.paddingLeft = `${indent}px`;
    return made;
  }

  toggle({ index, parent, open }) {
    if (open) this.openUnder.delete(index);
    // Inside a cycle a class is also listed below itself, and moving it there would hide the whole cycle.
    else if (!this.rows.some((row) => row.index === index && row.open)) this.openUnder.set(index, parent);
    else this.reveal(index, true);
    this.layOut();
  }

  reveal(index, open = false) {
    for (let at = open ? index : this.via.get(index); at !== TOP; at = this.via.get(at)) {
      this.openUnder.set(at, this.via.get(at));
    }
    byId("class-search").value = "";
    this.layOut();
    const position = this.rows.findIndex((row) => row.index === index && row.parent === this.via.get(index));
    byId("tree").scrollTop = (position - 6) * ROW_HEIGHT;
    this.select(index);
  }

  select(index) {
    this.selected = index;
    const { label, iri, tags } = this.nodes[index];
    const lines = tags.map((number, at) => {
      const { tag, confidence, source, why } = this.readings[number];
      const verdict = tag ? `${report.adjectives[tag]} (${percent(confidence)}, ${source})` : `no ${METAS[at]} tag`;
      return element("p", "", this.tagElement(number, METAS[at]), ` ${verdict} `, element("span", "quiet", why));
    });
    const own = findingsOfEntity.get(iri);
    if (own) lines.push(button("link", `Show ${counted(own.length, "finding")}`, () => resetFilters(iri)));
    fill(byId("class-details"), [element("h3", "", label), element("p", "quiet", iri), ...lines]).hidden = false;
    this.draw();
  }
}
