// All that the reader has chosen is in the address, so Back, a reload and a newer report keep it.

/** @typedef {Record<string, string>} Choices An empty value takes the choice out. */

let address = new URLSearchParams(location.hash.slice(1));

/** @param {string} key */
function chosen(key) {
  return address.get(key) ?? "";
}

/** @param {Choices} changes @param {boolean} afresh Drops the choices of the view that is being left. */
function addressWith(changes, afresh = false) {
  const next = new URLSearchParams(afresh ? "" : address);
  for (const [key, value] of Object.entries(changes)) {
    if (value) next.set(key, value);
    else next.delete(key);
  }
  return next;
}

/** @param {URLSearchParams} next */
function replaceAddress(next) {
  address = next;
  history.replaceState(null, "", `#${address}`);
}

/** Changes the view without a step for Back. @param {Choices} changes */
function choose(changes) {
  notePlace();
  replaceAddress(addressWith(changes));
  render();
}

/** @param {Choices} changes */
function go(changes, afresh = false) {
  notePlace();
  address = addressWith(changes, afresh);
  history.pushState(null, "", `#${address}`);
  render();
}

/** @param {Choices} changes @param {boolean} afresh @param {Child[]} children */
function link(changes, afresh, ...children) {
  const node = element("a", "", ...children);
  node.href = `#${addressWith(changes, afresh)}`;
  node.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes, afresh);
  };
  return node;
}

/** @param {string} id @param {Child[]} children */
function linkToPlace(id, ...children) {
  return link({ at: `0:${id}`, open: "", search: "" }, false, ...children);
}

/** @param {Element} node How far it lies below the search bar. */
function depthOf(node) {
  return Math.round(node.getBoundingClientRect().top - byId("top").offsetHeight);
}

/** The place is an element and its distance, since a newer report may have more or less above it. */
function notePlace() {
  let at = "";
  if (scrollY > 0) {
    let nearest = Infinity;
    for (const node of byId("report").querySelectorAll("section[id], article[id], tr[id]")) {
      const depth = depthOf(node);
      if (Math.abs(depth) < nearest) [nearest, at] = [Math.abs(depth), `${depth}:${node.id}`];
      if (depth > 0) break;
    }
  }
  if (at !== chosen("at")) replaceAddress(addressWith({ at }));
}

function returnToPlace() {
  const [, depth, id] = /^(-?\d+):(.*)$/s.exec(chosen("at")) ?? [];
  const node = id && document.getElementById(id);
  if (node) scrollBy(0, depthOf(node) - Number(depth));
  else if (!id) scrollTo(0, 0);
}
