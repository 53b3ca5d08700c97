// The panel that a parameter, a control or a slice of the budget opens.

/** @param {string} id @param {string} title @param {Use[]} uses @param {string} ifNone */
function useList(id, title, uses, ifNone) {
  if (uses.length === 0) return labelled(title, sentence(ifNone));
  const list = pagedList(id, element("ul", "uses"), uses, 20, ([what, file, line]) =>
    element("li", "", data.texts[what], element("div", "muted", data.texts[file], line > 0 && `:${line}`)),
  );
  return element("div", "", labelled(title), list);
}

/** @param {Parameter} parameter @returns {Child[]} */
function parameterFacts({ key, status, cost, addOn, about, where, reads, writes, noReads, noWrites }) {
  return [
    element("p", "", element("b", "", mark(status)), ` · ${cost}`),
    ...about.map((text) => element("p", "", data.texts[text])),
    addOn !== "" && labelled("Brought in by", caption(addOn)),
    where !== "" && element("p", "muted", where),
    useList(`writes-${key}`, "Written by", writes, data.texts[noWrites]),
    useList(`reads-${key}`, "Read by", reads, data.texts[noReads]),
  ];
}

/** The findings and steps that concern any of the names. @param {Avatar} avatar @param {string[]} names */
function related(avatar, names) {
  const concerns = (/** @type {string[]} */ list) => list.some((name) => names.includes(name));
  const findings = avatar.findings.filter((finding) => concerns(namesIn(finding)));
  const steps = avatar.plan.groups.slice(0, avatar.plan.shown).filter((group) => concerns(group.parameters));
  return [
    ...findings.map(({ severity, message, help, key }) =>
      element(
        "div",
        `item ${toneOf(severity)}`,
        element("p", "", mark(severity), " ", linkToPlace(key, message)),
        labelled("What to do", ...advice(avatar, help)),
      ),
    ),
    ...steps.map((group) =>
      element(
        "div",
        `item ${toneOf(gradeOf(group))}`,
        labelled("In the plan", `${group.title} `, mark(gradeOf(group))),
        group.loses !== "" && labelled("You lose", group.loses),
        labelled("How", ...advice(avatar, group.help)),
      ),
    ),
  ];
}

/** @param {Avatar} avatar @param {Parameter} parameter @returns {Child[]} */
function parameterDetail(avatar, parameter) {
  const controls = avatar.menu.filter(({ parameters }) => parameters.includes(parameter.name));
  return [
    withId("detail-title", element("h2", "", parameterName(parameter.name))),
    ...controls.map((control) => labelled("In the menu", detailLink(control, caption(control.name)))),
    ...parameterFacts(parameter),
    ...related(avatar, [parameter.name]),
  ];
}

/** @param {Avatar} avatar @param {Control} control @returns {Child[]} */
function controlDetail(avatar, { name, type, state, cost, reason, where, parameters }) {
  const facts = parameters.flatMap((written) => {
    const parameter = avatar.byName.get(written);
    return parameter ? [element("h3", "part", parameterName(written)), ...parameterFacts(parameter)] : [];
  });
  return [
    withId("detail-title", element("h2", "", caption(name))),
    element("p", "", mark(state), ` · ${type} · ${cost}`),
    element("p", "", data.texts[reason]),
    where !== "" && element("p", "muted", where),
    ...related(avatar, parameters),
    ...facts,
  ];
}

/** A Bool's slice is too thin to hit, so its neighbours lead to it. @param {{key: string}[]} items @param {number} at */
function detailButtons(items, at) {
  const button = (/** @type {string} */ id, /** @type {string} */ text, /** @type {string | undefined} */ open) => {
    const node = withId(`detail-${id}`, element("button", "button", text));
    node.disabled = open === undefined;
    node.autofocus = open === "";
    node.onclick = () => choose({ open: open ?? "" });
    return node;
  };
  return element(
    "nav",
    "",
    button("previous", "← Previous", items[at - 1]?.key),
    button("next", "Next →", items[at + 1]?.key),
    button("close", "Close", ""),
  );
}

/** @param {Avatar} avatar @returns {Child[] | undefined} */
function openDetail(avatar) {
  const isOpen = (/** @type {{key: string}} */ { key }) => key === chosen("open");
  const { parameters, menu } = avatar;
  let at = parameters.findIndex(isOpen);
  if (at >= 0) return [detailButtons(parameters, at), ...parameterDetail(avatar, parameters[at])];
  at = menu.findIndex(isOpen);
  return at >= 0 ? [detailButtons(menu, at), ...controlDetail(avatar, menu[at])] : undefined;
}

/** @param {Avatar | undefined} avatar */
function renderDetail(avatar) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("detail"));
  const content = avatar && openDetail(avatar);
  if (!content) return dialog.close();
  dialog.replaceChildren(element("div", "", ...content));
  dialog.oncancel = () => choose({ open: "" });
  dialog.onclick = (event) => event.target === dialog && choose({ open: "" });
  if (!dialog.open) dialog.showModal();
}
