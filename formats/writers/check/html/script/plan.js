// The ways to get bits back, in the blocks that the terminal shows.

/** @param {StepGroup} group */
function gradeOf({ safe, loses }) {
  if (safe) return "safe";
  return loses ? "loses something" : "unproven";
}

/** @param {Avatar} avatar @param {StepGroup} group */
function stepItem(avatar, group) {
  const { title, parameters, loses, reason, help, saves, total, outcome } = group;
  const number = avatar.plan.groups.indexOf(group) + 1;
  const item = element(
    "article",
    `item ${toneOf(gradeOf(group))}`,
    element("h3", "", `${number}. ${title} `, mark(gradeOf(group))),
    element("p", "total", `Bits saved: ${saves}. Bits asked for, with the steps down to here: ${total}.`),
    loses !== "" && element("p", "loss", element("b", "", "You lose: "), loses),
    nameList(avatar, `step-${number}`, parameters, 24),
    labelled("Why", reason),
    labelled("How", ...advice(avatar, help)),
    outcome !== "" && element("p", "outcome", outcome),
  );
  return withId(`step-${number}`, item);
}

/** @param {Avatar} avatar */
function planSection(avatar) {
  const { outlook, doubt, onceSaved, fixable, groups } = avatar.plan;
  if (groups.length === 0) return false;
  const list = element("div", "");
  const { more, shown } = paged("plan", list, groups, avatar.plan.shown, (group) => stepItem(avatar, group));
  const stepsLeft = groups[shown - 1]?.stepsLeft ?? 0;
  return section(
    "plan",
    "Plan: getting bits back",
    element("p", "", element("b", "", sentence(outlook))),
    fixable && element("p", "", "aaslint can take them for you: drop the project on aaslint.exe, and press F there."),
    doubt !== "" && element("p", "", `No step can be proven harmless, because ${doubt}.`),
    onceSaved !== "" && element("p", "", ...advice(avatar, onceSaved)),
    list,
    stepsLeft > 0 && element("p", "outcome", `The steps shown are not enough: it takes ${stepsLeft} more.`),
    more,
  );
}
