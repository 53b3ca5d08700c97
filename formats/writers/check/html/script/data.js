// What html.cpp writes. Every figure, verdict and reason arrives worked out.

/**
 * @typedef {number} TextIndex A place in `Data.texts`, which holds each recurring text once.
 * @typedef {[what: TextIndex, file: TextIndex, line: number]} Use
 * @typedef {{limit: number, used: number, requested: number, range?: [number, number]}} Budget
 * @typedef {{name: string, status: string, type: string, order: number, asks: number, total: number, cost: string,
 *   saved: boolean, prefix: string, addOn: string, about: TextIndex[], where: string, reads: Use[], writes: Use[],
 *   noReads: TextIndex, noWrites: TextIndex, key: string}} Parameter
 *   A name that is used but not declared has the order 0. `total` includes the demoted.
 * @typedef {{name: string, type: string, state: string, reason: TextIndex, cost: string, parameters: string[],
 *   where: string, key: string}} Control
 * @typedef {{subject: string, parameters: string[], detail: string}} FindingRow
 * @typedef {{rule: string, severity: string, message: string, help: string, where: string, rows: FindingRow[],
 *   bare: string[], whole: boolean, key: string}} Finding
 * @typedef {{title: string, parameters: string[], safe: boolean, loses: string, reason: string, help: string,
 *   saves: number, total: number, outcome: string, stepsLeft: number}} StepGroup `stepsLeft` more make it fit.
 * @typedef {{outlook: string, doubt: string, onceSaved: string, needed: boolean, fixable: boolean,
 *   shown: number, groups: StepGroup[]}} Plan
 * @typedef {{name: string, parameters: number, used: number, requested: number, vrchatBits?: number}} Share
 * @typedef {{name: string, source: string, kind: string, verdict: string, headline: string, rank: number,
 *   read: boolean, tally: string, errors: number, warnings: number, hidden: number, budget: Budget, figure: string,
 *   remarks: {title: string, text: string}[], parameters: Parameter[],
 *   menu: Control[], prefixes: Share[], addOns: Share[], findings: Finding[], plan: Plan, key: string,
 *   byName: Map<string, Parameter>}} Avatar
 * @typedef {{version: string, live: boolean, summary: string, avatars: Avatar[], outer: Finding[],
 *   texts: string[]}} Data
 */

/** @type {Data} */
let data;

/**
 * Keys go by names, so that an address still means the same thing in a later report.
 * @template {{key: string}} Item
 * @param {Item[]} items
 * @param {(item: Item) => string} nameOf
 */
function giveKeys(items, nameOf) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  for (const item of items) {
    const name = nameOf(item);
    const earlier = seen.get(name) ?? 0;
    seen.set(name, earlier + 1);
    item.key = `${earlier || ""}${name}`;
  }
}

/** @param {string} json */
function loadData(json) {
  data = JSON.parse(json);
  giveKeys(data.avatars, ({ name, source }) => `@${source}:${name}`);
  giveKeys(data.outer, ({ rule }) => `finding:${rule}`);
  for (const avatar of data.avatars) {
    giveKeys(avatar.parameters, ({ name }) => `parameter:${name}`);
    giveKeys(avatar.menu, ({ name }) => `control:${name}`);
    giveKeys(avatar.findings, ({ rule }) => `finding:${rule}`);
    avatar.byName = new Map();
    for (const item of avatar.parameters) if (!avatar.byName.has(item.name)) avatar.byName.set(item.name, item);
  }
}

/** @param {Finding} finding */
function namesIn(finding) {
  return [...finding.rows.flatMap((row) => row.parameters), ...finding.bare];
}
