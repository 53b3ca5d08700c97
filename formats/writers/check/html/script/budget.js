// The picture of the budget, and what each add-on or prefix takes of it.

const HUES = 7;
const MOST_DEMOTED_SLICES = 1000;

/**
 * @template {HTMLElement} Target
 * @param {Target} node
 * @param {number} from
 * @param {number} to
 * @param {number} scale
 */
function spanning(node, from, to, scale) {
  node.style.left = `${(100 * from) / scale}%`;
  node.style.width = `${(100 * (to - from)) / scale}%`;
  return node;
}

/** @param {{used: number, requested: number}} cost @param {number} scale @param {string} style */
function thinBar({ used, requested }, scale, style) {
  const part = (/** @type {string} */ kind, /** @type {number} */ from, /** @type {number} */ to) =>
    to > from && spanning(element("span", kind), from, to, scale);
  return element("div", `track thin ${style}`, part("slice", 0, used), part("slice over", used, requested));
}

/** @param {Avatar} avatar */
function sureness(avatar) {
  return avatar.verdict === "incomplete" ? "unsure" : "";
}

/** @param {Avatar} avatar @returns {{shares: Share[], of: (parameter: Parameter) => string} | undefined} */
function colouring(avatar) {
  if (chosen("colour") === "add-on") return { shares: avatar.addOns, of: ({ addOn }) => addOn };
  if (chosen("colour") === "prefix") return { shares: avatar.prefixes, of: ({ prefix }) => prefix };
  return undefined;
}

/** The cheapest shares have one colour between them. @param {number} rank */
function hue(rank) {
  return `hue${Math.min(rank, HUES)}`;
}

/** The slices are one stop for Tab, and the arrow keys go along them. @param {HTMLElement[]} slices */
function walkByArrows(slices) {
  slices.forEach((slice, index) => {
    slice.tabIndex = index === 0 ? 0 : -1;
    slice.onkeydown = (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: slices.length - 1 }[event.key];
      if (to === undefined || event.altKey) return;
      event.preventDefault();
      slices[to]?.focus();
    };
  });
}

/** @param {Avatar} avatar */
function budgetPicture(avatar) {
  const { limit, used, requested, range } = avatar.budget;
  const scale = Math.max(limit, requested, range?.[1] ?? 0);
  const colours = colouring(avatar);
  const ranks = new Map(colours?.shares.map(({ name }, rank) => [name, rank]));
  const pointed = element("p", "muted screen", "Each slice is a parameter, in the Animator window's order. Pick one.");
  let demoted = 0;
  const slices = avatar.parameters
    .filter(({ asks, status }) => asks > 0 && (status !== "demoted" || ++demoted <= MOST_DEMOTED_SLICES))
    .map((parameter) => {
      const slice = withId(`slice-${parameter.key}`, detailLink(parameter));
      const colour = colours ? hue(ranks.get(colours.of(parameter)) ?? HUES) : "";
      slice.className = `slice ${parameter.status === "demoted" ? "over" : ""} ${colour}`;
      slice.ariaLabel = visible(`${parameter.name}: ${parameter.cost}`);
      slice.onfocus = slice.onpointerenter = () => (pointed.textContent = slice.ariaLabel);
      return spanning(slice, parameter.total - parameter.asks, parameter.total, scale);
    });
  walkByArrows(slices);
  const early = limit < 0.4 * scale;
  const cap = element("div", early ? "cap early" : "cap", `cap: ${limit}`);
  cap.style[early ? "left" : "right"] = `${(100 * (early ? limit : scale - limit)) / scale}%`;
  const track = element(
    "div",
    `track ${sureness(avatar)}`,
    // Bools are thinner than a pixel, and would leave gaps.
    spanning(element("span", "slice"), 0, used, scale),
    requested > used && spanning(element("span", "slice over"), used, requested, scale),
    ...slices,
    !!range && range[0] < range[1] && spanning(element("span", "range"), range[0], range[1], scale),
    cap,
  );
  track.role = "group";
  track.ariaLabel = "The sync budget, a slice for each parameter. The arrow keys go along it.";
  return element("div", "", track, pointed);
}

/** @param {Avatar} avatar */
function legend(avatar) {
  const { used, requested, range } = avatar.budget;
  const entry = (/** @type {string} */ style, /** @type {string} */ text) =>
    element("span", "", element("span", `swatch ${style}`), text);
  const shares = colouring(avatar)?.shares;
  const unsure = sureness(avatar);
  return element(
    "p",
    `legend ${unsure}`,
    ...(shares?.slice(0, HUES).map((share, rank) => entry(hue(rank), shareName(share))) ?? [
      entry("", unsure ? "Counted before the cap" : "Others see it"),
    ]),
    !!shares && shares.length > HUES && entry(hue(HUES), "the rest"),
    requested > used && entry(shares ? `over ${hue(HUES)}` : "over", "Past the cap: only you see it"),
    !!range && range[0] < range[1] && entry("range", "Where the total may end"),
  );
}

/** @param {Share} share */
function shareName({ name }) {
  return name || "(the rest of the avatar)";
}

/** @param {Share[]} shares */
function tellsApart(shares) {
  return shares.some(({ name }) => name !== "");
}

/** @param {Avatar} avatar */
function budgetSection(avatar) {
  /** @type {[string, string][]} */
  const ways = [["", "what others see"]];
  if (tellsApart(avatar.addOns)) ways.push(["add-on", "add-on"]);
  if (tellsApart(avatar.prefixes)) ways.push(["prefix", "prefix"]);
  return section(
    "budget",
    "Sync budget",
    element(
      "div",
      "filters",
      element("p", "figure", avatar.figure),
      ways.length > 1 && picker("colour", "Colour by", ways),
    ),
    budgetPicture(avatar),
    legend(avatar),
    ...avatar.remarks.map(({ title, text }) => (title ? labelled(title, text) : element("p", "", text))),
  );
}

/** @param {Avatar} avatar @param {string} title @param {Share[]} shares The dearest comes first. */
function shareSection(avatar, title, shares) {
  if (!tellsApart(shares)) return false;
  const id = title.toLowerCase();
  const rows = shares.map((share) => ({ ...share, key: `${id}:${share.name}` }));
  /** @type {Column<typeof rows[number]>[]} */
  const columns = [
    {
      title,
      key: shareName,
      show: (row) => (row.name ? link({ search: row.name, at: "" }, false, caption(row.name)) : shareName(row)),
    },
    { title: "Parameters", style: "number", key: (row) => row.parameters },
    { title: "Bits", style: "number", key: (row) => row.requested },
    {
      title: "Share",
      style: "wide",
      key: (row) => row.requested,
      show: (row) => thinBar(row, shares[0].requested, sureness(avatar)),
    },
  ];
  if (shares.some(({ vrchatBits }) => vrchatBits !== undefined)) {
    columns.splice(2, 0, { title: "In VRChat", style: "number", key: (row) => row.vrchatBits ?? "" });
  }
  return section(id, `Cost by ${id}`, table(id, columns, rows));
}
