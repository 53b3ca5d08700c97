// Draws the view that the address names, and draws it again when the address or the data changes.

/** The choices that the view was drawn for. Opening a detail leaves it be, so the focus can return to the opener. */
let drawnFor = "";

function isBatch() {
  return data.avatars.length !== 1 || data.outer.length > 0;
}

/** @param {Avatar | undefined} avatar */
function renderView(avatar) {
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  if (search.value !== chosen("search")) search.value = chosen("search");
  search.placeholder = avatar ? "Search controls and parameters" : "Search names, files, findings";
  document.title = avatar ? `${visible(avatar.name)}: aaslint report` : "aaslint report";
  byId("back").replaceChildren(...(avatar && isBatch() ? [link({ at: `0:${avatar.key}` }, true, "← All")] : []));
  byId("report").replaceChildren(element("div", "", ...(avatar ? avatarView(avatar) : batchView())));
  byId("footer").textContent = `Made by aaslint ${data.version}, from the files as they were saved.`;
}

/** @param {boolean} anew Whether more than the address has changed. */
function render(anew = false) {
  const focused = document.activeElement?.id;
  const avatar = isBatch() ? data.avatars.find(({ key }) => key === chosen("avatar")) : data.avatars[0];
  const choices = `#${addressWith({ open: "", at: "" })}`;
  if (anew || choices !== drawnFor) renderView(avatar);
  drawnFor = choices;
  renderDetail(avatar);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  returnToPlace();
}

/** @param {boolean} starts */
function setPrinting(starts) {
  printing = starts;
  render(true);
}

function listen() {
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  // Back undoes a whole search, not each letter.
  search.oninput = () => (chosen("search") ? choose : go)({ search: search.value, at: "" });
  addEventListener("popstate", () => {
    address = new URLSearchParams(location.hash.slice(1));
    render();
  });
  let settling = 0;
  addEventListener("scroll", () => {
    clearTimeout(settling);
    settling = setTimeout(() => printing || notePlace(), 100);
  });
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
}

function start() {
  const json = byId("data").textContent ?? "";
  if (isNewerCopy()) return parent.postMessage(json, "*");
  history.scrollRestoration = "manual";
  loadData(json);
  listen();
  render();
  if (!data.live || location.protocol !== "file:") return;
  followFile(json, (newer) => {
    notePlace();
    loadData(newer);
    render(true);
  });
}

start();
