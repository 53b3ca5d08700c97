// The list of a batch, which starts with the worst.

/** @param {Avatar} avatar */
function batchEntry(avatar) {
  return element(
    "div",
    "",
    withId(`to-${avatar.key}`, link({ avatar: avatar.key }, true, caption(avatar.name))),
    element("div", "", sentence(avatar.headline)),
    element("div", "muted", avatar.source),
  );
}

/** @param {Avatar} avatar */
function requestedBits(avatar) {
  const { limit, requested } = avatar.budget;
  if (!avatar.read) return "?";
  const unsure = sureness(avatar);
  return element("div", "", requested, unsure && "?", thinBar(avatar.budget, Math.max(limit, requested), unsure));
}

/** @returns {Child[]} */
function batchView() {
  const { avatars, summary, outer } = data;
  const matches = currentSearch();
  const rulesOf = (/** @type {Avatar} */ { findings }) => findings.map(({ rule }) => rule);
  const rows = avatars
    .filter((avatar) => passes("verdict", avatar.verdict) && passes("kind", avatar.kind))
    .filter((avatar) => chosen("rule") === "" || rulesOf(avatar).includes(chosen("rule")))
    .filter((avatar) => !matches || avatarMatches(avatar, matches))
    .sort((one, other) => one.rank - other.rank);
  /** @type {Column<Avatar>[]} */
  const columns = [
    { title: "Name", key: (row) => row.name, show: batchEntry },
    { title: "Verdict", style: "word", key: (row) => row.rank, show: (row) => mark(row.verdict) },
    { title: "Errors", style: "number", key: (row) => row.errors },
    { title: "Warnings", style: "number", key: (row) => row.warnings },
    { title: "Bits asked", style: "number", key: (row) => row.budget.requested, show: requestedBits },
  ];
  const [verdicts, kinds] = [avatars.map(({ verdict }) => verdict), avatars.map(({ kind }) => kind)];
  const filters = element(
    "div",
    "filters",
    filter("verdict", "Verdict", verdicts),
    filter("kind", "Kind", kinds),
    filter("rule", "Finding", avatars.flatMap(rulesOf)),
  );
  const title = rows.length === avatars.length ? "Checked" : `Checked: ${rows.length} of ${avatars.length} shown`;
  const unchecked = outer.filter(({ rule, message, where }) => !matches || matches(rule, message, where));
  return [
    element("h1", "", "aaslint report"),
    element("p", "verdict plain", summary),
    unchecked.length > 0 &&
      avatars.length > 0 &&
      element("p", "screen", linkToPlace("findings", "What was not checked")),
    avatars.length > 0 && section("list", title, filters, table("list", columns, rows)),
    findingsSection(undefined, "Not checked", unchecked),
  ];
}
