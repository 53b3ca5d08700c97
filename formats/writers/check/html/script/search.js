// What a search finds. Case, spaces and the order of the words do not matter.

/** @param {string} text */
function squeezed(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]+/gu, "");
}

/** @returns {((...texts: string[]) => boolean) | undefined} Nothing while the box is empty. */
function currentSearch() {
  const words = chosen("search").split(/\s+/u).map(squeezed).filter(Boolean);
  if (words.length === 0) return undefined;
  return (...texts) => {
    const whole = texts.map(squeezed).join("\n");
    return words.every((word) => whole.includes(word));
  };
}

/**
 * A control's label finds its parameters, and a parameter finds its control, findings and steps.
 * @param {Avatar} avatar
 * @param {(...texts: string[]) => boolean} matches
 */
function searchAvatar(avatar, matches) {
  const labelled = new Set(avatar.menu.flatMap(({ name, parameters }) => (matches(name) ? parameters : [])));
  const parameters = avatar.parameters.filter(({ name, addOn }) => labelled.has(name) || matches(name, addOn));
  const names = new Set(parameters.map(({ name }) => name));
  const anyFound = (/** @type {string[]} */ list) => list.some((name) => names.has(name));
  return {
    parameters,
    menu: avatar.menu.filter((control) => matches(control.name) || anyFound(control.parameters)),
    findings: avatar.findings.filter((finding) => matches(finding.rule, finding.message) || anyFound(namesIn(finding))),
    groups: avatar.plan.groups.filter((group) => anyFound(group.parameters)),
  };
}

/** @param {Avatar} avatar @param {(...texts: string[]) => boolean} matches */
function avatarMatches(avatar, matches) {
  return (
    matches(avatar.name, avatar.source, ...avatar.findings.map(({ rule }) => rule)) ||
    [avatar.menu, avatar.parameters].some((items) => items.some(({ name }) => matches(name)))
  );
}
