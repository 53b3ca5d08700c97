// A finding, and the links from names and advice to the rest of the page.

/** @param {{key: string}} item @param {Child[]} children */
function detailLink({ key }, ...children) {
  return link({ open: key }, false, ...children);
}

/** @param {Avatar | undefined} avatar @param {string} name */
function parameterLink(avatar, name) {
  const parameter = avatar?.byName.get(name);
  return parameter ? detailLink(parameter, parameterName(name)) : parameterName(name);
}

/** @param {Avatar | undefined} avatar @param {string} id @param {string[]} names @param {number} first */
function nameList(avatar, id, names, first) {
  return pagedList(id, element("p", "names"), names, first, (name, index) =>
    element("span", "", index > 0 && ", ", parameterLink(avatar, name)),
  );
}

/**
 * Advice names commands in backticks. Where the page has their answer, it points to that.
 * @param {Avatar | undefined} avatar
 * @param {string} help
 */
function advice(avatar, help) {
  return help.split("`").map((part, index, parts) => {
    if (index % 2 === 0) return part;
    if (avatar && part === "aaslint explain NAME PATH") return "Clicking the name";
    if (!avatar?.plan.groups.length || !part.startsWith("aaslint plan")) return element("code", "", part);
    return linkToPlace("plan", /(^|\. )$/.test(parts[index - 1]) ? "The plan" : "the plan");
  });
}

/** @param {Avatar | undefined} avatar @param {FindingRow} row */
function findingRow(avatar, { subject, parameters, detail }) {
  const links = parameters.map((name, index) => element("span", "", index > 0 && ", ", parameterLink(avatar, name)));
  return element(
    "li",
    "",
    subject !== "" && element("b", "", caption(subject)),
    links.length > 0 && element("span", "", ...links),
    detail !== "" && element("span", "", detail),
  );
}

/** @param {Avatar | undefined} avatar @param {Finding} finding */
function findingItem(avatar, { rule, severity, message, help, where, rows, bare, whole, key }) {
  const item = element(
    "article",
    `item ${toneOf(severity)}`,
    element("h3", "", mark(severity), " ", message),
    rows.length > 0 &&
      pagedList(key, element("ul", "rows"), rows, whole ? Infinity : 10, (row) => findingRow(avatar, row)),
    bare.length > 0 && rows.length > 0 && element("p", "muted", "Also:"),
    bare.length > 0 && nameList(avatar, `names-${key}`, bare, whole ? Infinity : 24),
    labelled("What to do", ...advice(avatar, help)),
    element("p", "muted", element("code", "", rule), where && " in ", where),
  );
  return withId(key, item);
}

/** @param {Avatar | undefined} avatar @param {string} title @param {Finding[]} findings */
function findingsSection(avatar, title, findings, id = "findings") {
  const list = pagedList(id, element("div", ""), findings, 100, (finding) => findingItem(avatar, finding));
  return findings.length > 0 && section(id, title, list);
}
