"use strict";

/**
 * @typedef {{limit: number, used: number, requested: number, free: number, exact: boolean}} Budget
 * @typedef {{name: string, type: string, status: string, bits: number, inMenu: boolean, saveable: boolean}} Parameter
 * @typedef {{subject?: string, parameters?: string, detail?: string}} FindingRow
 * @typedef {{rule: string, severity: string, message: string, help: string, where: string, rows: FindingRow[],
 *   bare: string[]}} Finding
 * @typedef {{title: string, saves: number, safe: boolean, reason: string, help: string}} Step
 * @typedef {{after: Budget, outlook: string, stepsToFit: number, stepCount: number, steps: Step[]}} Plan
 * @typedef {{prefix: string, parameters: number, used: number, requested: number}} Prefix
 * @typedef {{name: string, source: string, verdict: string, headline: string, read: boolean, tally: string,
 *   budget: Budget, cckMeter: {bits: number, difference: string}, parameters: Parameter[], prefixes: Prefix[],
 *   menu: {name: string, type: string, state: string}[], demoted: string[], missing: string[], saveable: string[],
 *   hidden: number, findings: Finding[], plan: Plan}} Avatar
 * @typedef {{version: string, summary: string, avatars: Avatar[], unread: Finding[]}} Data
 * @typedef {Node | string | number | false} Child
 */

/**
 * @template Row
 * @typedef {{title: string, style?: string, key: (row: Row) => string | number, show?: (row: Row) => Child}} Column
 */

/** @type {Record<string, [string, string]>} The tone and the sign of each word that gets a mark. */
const MARKS = {
  ok: ["good", "✓"],
  working: ["good", "✓"],
  safe: ["good", "✓"],
  problems: ["bad", "✕"],
  error: ["bad", "✕"],
  dead: ["bad", "✕"],
  demoted: ["bad", "✕"],
  incomplete: ["bad", "?"],
  warning: ["warn", "▲"],
  "local only": ["warn", "▲"],
  "your call": ["warn", "▲"],
  note: ["plain", "●"],
  unknown: ["plain", "?"],
};

/**
 * Every name reaches the page through here, as a text node.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} style
 * @param {Child[]} children
 */
function element(tag, style, ...children) {
  const node = document.createElement(tag);
  if (style) node.className = style;
  for (const child of children) {
    if (child !== false) node.append(child instanceof Node ? child : visible(String(child)));
  }
  return node;
}

/** @param {string} text */
function visible(text) {
  const code = (/** @type {string} */ letter) => "\\u" + letter.charCodeAt(0).toString(16).padStart(4, "0");
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, code);
}

/** @param {string} word */
function mark(word) {
  return element("span", `mark ${MARKS[word][0]}`, `${MARKS[word][1]} ${word}`);
}

/** @param {string} title @param {Child[]} children */
function section(title, ...children) {
  return element("section", "", element("h2", "", title), ...children);
}

/** @param {number} count */
function bits(count) {
  return count === 1 ? "1 bit" : `${count} bits`;
}

/**
 * Fills `parent` a page at a time, so that a huge avatar still opens at once.
 * @template Row
 * @param {HTMLElement} parent
 * @param {Row[]} rows
 * @param {number} first How many to show before the button is pressed.
 * @param {(row: Row, index: number) => Node} draw
 * @returns {HTMLElement} The button that shows more.
 */
function paged(parent, rows, first, draw) {
  const more = element("button", "more");
  let shown = 0;
  const show = (/** @type {number} */ count) => {
    for (const row of rows.slice(shown, shown + count)) parent.append(draw(row, shown++));
    more.hidden = shown === rows.length;
    more.textContent = `Show more (${rows.length - shown} left)`;
  };
  more.onclick = () => show(1000);
  show(first);
  return more;
}

/**
 * A table that sorts by the column whose title is clicked.
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {() => Row[]} currentRows
 */
function table(columns, currentRows) {
  const head = element("tr", "");
  const node = element("div", "scroll");
  /** @type {Column<Row> | undefined} */
  let sortedBy;
  let direction = 1;
  const refresh = () => {
    const rows = [...currentRows()];
    const key = sortedBy?.key;
    if (key) rows.sort((one, other) => direction * (Number(key(one) > key(other)) - Number(key(one) < key(other))));
    const body = element("tbody", "");
    const more = paged(body, rows, 300, (row) =>
      element(
        "tr",
        "",
        ...columns.map((column) => element("td", column.style ?? "", (column.show ?? column.key)(row))),
      ),
    );
    node.replaceChildren(element("table", "", element("thead", "", head), body), more);
  };
  for (const column of columns) {
    const button = element("button", "", column.title);
    const cell = head.appendChild(element("th", column.style ?? "", button));
    button.onclick = () => {
      direction = sortedBy === column ? -direction : 1;
      sortedBy = column;
      for (const other of head.children) other.removeAttribute("aria-sort");
      cell.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
      refresh();
      button.focus();
    };
  }
  refresh();
  return { node, refresh };
}

/** @param {number} width @param {number} scale @param {boolean} over @param {string} [title] */
function segment(width, scale, over, title = "") {
  const node = element("span", over ? "over" : "");
  node.style.width = `${(100 * width) / scale}%`;
  node.title = visible(title);
  return node;
}

/** @param {{used: number, requested: number}} cost @param {number} scale */
function thinBar(cost, scale) {
  return element(
    "div",
    "track thin",
    segment(cost.used, scale, false),
    segment(cost.requested - cost.used, scale, true),
  );
}

/** @param {Avatar} avatar */
function budgetPicture({ budget, parameters }) {
  const scale = Math.max(budget.limit, budget.requested);
  const track = element("div", "track");
  const demoted = parameters.filter((parameter) => parameter.status === "demoted");
  for (const { name, bits: cost } of parameters) {
    if (cost > 0) track.append(segment(cost, scale, false, `${name}: ${bits(cost)}`));
  }
  let left = budget.requested - budget.used;
  for (const { name, type } of demoted.slice(0, 1000)) {
    const cost = type === "bool" ? 1 : 32;
    track.append(segment(cost, scale, true, `${name}: demoted`));
    left -= cost;
  }
  if (left > 0) track.append(segment(left, scale, true, "More demoted parameters"));
  const share = (100 * budget.limit) / scale;
  const cap = track.appendChild(element("div", share < 40 ? "cap early" : "cap", `cap: ${budget.limit}`));
  if (share < 40) cap.style.left = `${share}%`;
  else cap.style.right = `${100 - share}%`;
  track.setAttribute("role", "img");
  track.setAttribute("aria-label", `${budget.used} bits sync, and ${demoted.length} parameters lie past the cap`);
  return track;
}

/** @param {Avatar} avatar */
function budgetSection(avatar) {
  const { budget, cckMeter } = avatar;
  const over = avatar.demoted.length > 0;
  const rest = over ? `${budget.requested - budget.limit} over` : `${budget.free} free`;
  return section(
    "Sync budget",
    element("p", "figure", `${budget.exact ? "" : "About "}${budget.used} of ${budget.limit} bits, ${rest}`),
    budgetPicture(avatar),
    element(
      "p",
      "muted",
      element("span", "swatch"),
      "Others see it",
      element("span", "swatch over"),
      "Only you see it. Parameters are in the order of the Animator window; point at one for its name.",
    ),
    cckMeter.difference !== "" &&
      element("p", "muted", `The CCK's meter shows ${cckMeter.bits}: ${cckMeter.difference}.`),
  );
}

/** @param {Prefix[]} prefixes */
function prefixSection(prefixes) {
  /** @type {Column<Prefix>[]} */
  const columns = [
    { title: "Prefix", key: (row) => row.prefix || "(no prefix)" },
    { title: "Parameters", style: "number optional", key: (row) => row.parameters },
    { title: "Bits", style: "number", key: (row) => row.requested },
    { title: "Share", style: "wide", key: (row) => row.requested, show: (row) => thinBar(row, prefixes[0].requested) },
  ];
  return section("Cost by prefix", table(columns, () => prefixes).node);
}

/** @param {Avatar["menu"]} menu */
function menuSection(menu) {
  const grid = element("div", "controls");
  const rank = (/** @type {{state: string}} */ { state }) =>
    ["dead", "local only", "unknown", "working"].indexOf(state);
  const worstFirst = [...menu].sort((one, other) => rank(one) - rank(other));
  const more = paged(grid, worstFirst, 300, ({ name, type, state }) =>
    element(
      "div",
      `control ${MARKS[state][0]}`,
      element("b", "", name || "(no name)"),
      mark(state),
      element("span", "muted", ` ${type}`),
    ),
  );
  return section("Menu", grid, more);
}

/** @param {Finding} finding */
function findingItem({ rule, severity, message, help, where, rows, bare }) {
  const body = element("tbody", "");
  const fields = /** @type {const} */ (["subject", "parameters", "detail"]).filter((field) =>
    rows.some((row) => row[field]),
  );
  const more = paged(body, rows, 10, (row) =>
    element("tr", "", ...fields.map((field) => element("td", "", row[field] ?? ""))),
  );
  const names = element("p", "", rows.length > 0 && "Also: ");
  const moreNames = paged(names, bare, 30, (name, index) => element("span", "", index > 0 && ", ", name));
  const cure = help.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
  return element(
    "div",
    `item ${MARKS[severity][0]}`,
    element("p", "", mark(severity), " ", element("b", "", message)),
    rows.length > 0 && element("div", "", element("table", "", body), more),
    bare.length > 0 && element("div", "", names, moreNames),
    element("p", "", element("b", "", "Fix: "), ...cure),
    element("p", "muted", element("code", "", rule), where && " in ", where),
  );
}

/** @param {string} title @param {Finding[]} findings */
function findingsSection(title, findings) {
  const list = element("div", "");
  return section(title, list, paged(list, findings, 100, findingItem));
}

/** @param {Plan} plan */
function planSection({ after, outlook, steps, stepCount, stepsToFit }) {
  const list = element("div", "");
  const more = paged(
    list,
    steps,
    stepsToFit || Math.min(5, after.requested > after.used ? 5 : steps.filter((step) => step.safe).length),
    ({ title, saves, safe, reason, help }, index) =>
      element(
        "details",
        safe ? "item good" : "item warn",
        element(
          "summary",
          "",
          mark(safe ? "safe" : "your call"),
          ` ${title}`,
          saves > 0 && `: saves ${bits(saves)}`,
          index + 1 === stepsToFit && element("b", "", ". With the steps down to here, the avatar fits."),
        ),
        element("p", "", reason),
        element("p", "", element("b", "", "How: "), help),
      ),
  );
  return section(
    "Plan: getting bits back",
    element(
      "p",
      "",
      outlook[0].toUpperCase(),
      outlook.slice(1),
      ".",
      steps[0].safe && ` After the safe steps it asks for ${bits(after.requested)}.`,
    ),
    list,
    more,
    stepCount > steps.length && element("p", "muted", `aaslint plan --all lists all ${stepCount} steps.`),
  );
}

/** @param {Avatar} avatar */
function parameterSection({ parameters, saveable }) {
  let total = 0;
  const rows = parameters.map((parameter, index) => ({
    ...parameter,
    order: index + 1,
    total: (total += parameter.bits),
  }));
  const search = Object.assign(element("input", ""), {
    type: "search",
    placeholder: "Filter by name",
    ariaLabel: "Filter by name",
  });
  const statuses = [...new Set(parameters.map((parameter) => parameter.status))].sort();
  const status = element("select", "", ...["any status", ...statuses].map((name) => element("option", "", name)));
  status.ariaLabel = "Filter by status";
  /** @type {Column<typeof rows[number]>[]} */
  const columns = [
    { title: "Name", key: (row) => row.name.toLowerCase(), show: (row) => row.name },
    { title: "Order", style: "number optional", key: (row) => row.order },
    { title: "Type", style: "word optional", key: (row) => row.type },
    {
      title: "Status",
      style: "word",
      key: (row) => row.status,
      show: (row) => (row.status === "demoted" ? mark(row.status) : row.status),
    },
    { title: "Bits", style: "number", key: (row) => row.bits },
    { title: "Total", style: "number optional", key: (row) => row.total },
    { title: "Saved", style: "word", key: (row) => (row.saveable ? "yes" : "no") },
  ];
  const { node, refresh } = table(columns, () =>
    rows.filter(
      (row) =>
        row.name.toLowerCase().includes(search.value.toLowerCase()) &&
        (status.selectedIndex === 0 || row.status === status.value),
    ),
  );
  search.oninput = status.onchange = refresh;
  const count = element("p", "muted", `Profiles save ${saveable.length} of the ${parameters.length}.`);
  return section("Parameters", count, element("div", "filters", search, status), node);
}

/** @param {Avatar} avatar @returns {Child[]} */
function avatarPage(avatar) {
  return [
    element("h1", "", avatar.name),
    element("p", "muted", avatar.source),
    element("p", "verdict", mark(avatar.verdict), avatar.headline),
    avatar.hidden > 0 && element("p", "muted", `Ignores or the baseline hide ${avatar.hidden} more.`),
    avatar.read && budgetSection(avatar),
    avatar.findings.length > 0 && findingsSection(`Findings: ${avatar.tally}`, avatar.findings),
    avatar.menu.length > 0 && menuSection(avatar.menu),
    avatar.prefixes.some((cost) => cost.prefix) && prefixSection(avatar.prefixes),
    avatar.plan.steps.length > 0 && planSection(avatar.plan),
    avatar.read && parameterSection(avatar),
  ];
}

/** @param {Data} data @returns {Child[]} */
function overviewPage({ avatars, summary, unread }) {
  const rows = avatars.map((avatar, index) => ({ ...avatar, link: `#avatar-${index + 1}` }));
  const scale = avatars.reduce((most, { budget }) => Math.max(most, budget.limit, budget.requested), 0);
  /** @type {Column<typeof rows[number]>[]} */
  const columns = [
    {
      title: "Avatar",
      key: (row) => row.name.toLowerCase(),
      show: (row) =>
        element(
          "div",
          "",
          Object.assign(element("a", "", row.name || "(no name)"), { href: row.link }),
          element("div", "muted", row.source),
        ),
    },
    { title: "Verdict", key: (row) => row.verdict, show: (row) => mark(row.verdict) },
    {
      title: "Bits",
      style: "number",
      key: (row) => row.budget.requested,
      show: (row) => row.read && element("div", "", row.budget.used, thinBar(row.budget, scale)),
    },
    { title: "Demoted", style: "number optional", key: (row) => row.demoted.length },
    { title: "Missing", style: "number optional", key: (row) => row.missing.length },
  ];
  return [
    element("h1", "", "aaslint report"),
    element("p", "verdict", summary),
    unread.length > 0 && findingsSection("Not read", unread),
    avatars.length > 0 && section("Avatars", table(columns, () => rows).node),
  ];
}

/** @param {Data} data */
function render(data) {
  const alone = data.avatars.length === 1 && data.unread.length === 0;
  const avatar = data.avatars[alone ? 0 : Number(location.hash.replace("#avatar-", "")) - 1];
  const back = !alone && Object.assign(element("a", "", "← All avatars"), { href: "#" });
  document.title = avatar ? `${visible(avatar.name)}: aaslint report` : "aaslint report";
  document
    .getElementById("report")
    ?.replaceChildren(element("div", "", ...(avatar ? [back, ...avatarPage(avatar)] : overviewPage(data))));
  document
    .getElementById("footer")
    ?.replaceChildren(`Made by aaslint ${data.version}, from the files as they were saved.`);
  scrollTo(0, 0);
}

/** @type {Data} */
const reportData = JSON.parse(document.getElementById("data")?.textContent ?? "");
addEventListener("hashchange", () => render(reportData));
render(reportData);
