// The view of one avatar: what is wrong, what to do, and then all the facts.

const WORST_STATES_FIRST = ["dead", "local only", "unknown", "connected", "working"];

/** @param {Control[]} menu */
function menuSection(menu) {
  const rank = (/** @type {Control} */ { state }) => WORST_STATES_FIRST.indexOf(state);
  const worstFirst = [...menu].sort((one, other) => rank(one) - rank(other));
  const grid = pagedList("menu", element("div", "controls"), worstFirst, 300, (control) => {
    const { name, state, type, cost, key } = control;
    const card = detailLink(
      control,
      element("b", "", caption(name)),
      mark(state),
      element("div", "muted", `${type} · ${cost}`),
    );
    card.className = `control ${toneOf(state)}`;
    return withId(key, card);
  });
  return menu.length > 0 && section("menu", "Menu", grid);
}

/** @param {Parameter[]} parameters */
function parameterSection(parameters) {
  /** @type {Column<Parameter>[]} */
  const columns = [
    {
      title: "Name",
      key: (row) => row.name,
      show: (row) => withId(`to-${row.key}`, detailLink(row, parameterName(row.name))),
    },
    { title: "Order", style: "word", key: (row) => row.order, show: (row) => row.order > 0 && row.order },
    { title: "Type", style: "word", key: (row) => row.type },
    { title: "Status", style: "word", key: (row) => row.status, show: (row) => mark(row.status) },
    { title: "Cost", style: "number", key: (row) => row.asks, show: (row) => row.cost },
    { title: "Total", style: "number", key: (row) => row.total, show: (row) => row.order > 0 && row.total },
    { title: "Saved", style: "word", key: (row) => (row.saved ? "yes" : "no") },
  ];
  const statuses = parameters.map(({ status }) => status);
  const rows = parameters.filter(({ status }) => passes("status", status));
  const filters = element("div", "filters", filter("status", "Status", statuses));
  return parameters.length > 0 && section("parameters", "Parameters", filters, table("parameters", columns, rows));
}

/** @param {Avatar} avatar @param {(...texts: string[]) => boolean} matches @returns {Child[]} */
function searchResults(avatar, matches) {
  const { menu, parameters, findings, groups } = searchAvatar(avatar, matches);
  const sections = [
    menuSection(menu),
    parameterSection(parameters),
    findingsSection(avatar, "Findings", findings),
    groups.length > 0 && section("plan", "In the plan", ...groups.map((group) => stepItem(avatar, group))),
  ];
  return sections.some(Boolean) ? sections : [section("nothing", "Nothing matches")];
}

/** @param {Avatar} avatar @returns {Child[]} */
function wholeAvatar(avatar) {
  // A plan that is needed answers an error, so no warning comes between the two.
  const isLesser = (/** @type {Finding} */ { severity }) => avatar.plan.needed && severity !== "error";
  const lesser = avatar.findings.filter(isLesser);
  const first = avatar.findings.filter((finding) => !isLesser(finding));
  const sections = [
    avatar.read && budgetSection(avatar),
    findingsSection(avatar, lesser.length > 0 ? "Errors" : `Findings: ${avatar.tally}`, first),
    avatar.plan.needed && planSection(avatar),
    findingsSection(avatar, "Warnings and notes", lesser, "warnings"),
    menuSection(avatar.menu),
    shareSection(avatar, "Add-on", avatar.addOns),
    shareSection(avatar, "Prefix", avatar.prefixes),
    !avatar.plan.needed && planSection(avatar),
    parameterSection(avatar.parameters),
  ].filter((part) => part instanceof HTMLElement);
  const links = sections.map(({ id, firstChild }) => linkToPlace(id, firstChild?.textContent ?? ""));
  return [element("nav", "contents screen", ...links), ...sections];
}

/** @param {Avatar} avatar @returns {Child[]} */
function avatarView(avatar) {
  const matches = currentSearch();
  return [
    element("h1", "", caption(avatar.name)),
    element("p", "muted", `${avatar.kind} · ${avatar.source}`),
    element("p", `verdict ${toneOf(avatar.verdict)}`, mark(avatar.verdict), " ", sentence(avatar.headline)),
    avatar.hidden > 0 && element("p", "muted", `Ignores or the baseline hide ${avatar.hidden} more.`),
    ...(matches ? searchResults(avatar, matches) : wholeAvatar(avatar)),
  ];
}
