// The small pieces that every view is made of.

/** @typedef {Node | string | number | false} Child */

/** @type {Record<string, [string, string]>} The tone and the sign of each word that gets a mark. */
const MARKS = {
  ok: ["good", "✓"],
  working: ["good", "✓"],
  safe: ["good", "✓"],
  problems: ["bad", "✕"],
  error: ["bad", "✕"],
  dead: ["bad", "✕"],
  demoted: ["bad", "✕"],
  missing: ["bad", "✕"],
  incomplete: ["bad", "?"],
  "loses something": ["bad", "▼"],
  warning: ["warn", "▲"],
  "local only": ["warn", "▲"],
  unproven: ["warn", "▲"],
  note: ["plain", "●"],
  connected: ["plain", "●"],
  unknown: ["plain", "?"],
};

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Spells out what would be unseen, or would reorder the text around it. @param {string} text */
function visible(text) {
  const code = (/** @type {string} */ letter) => "\\u" + letter.charCodeAt(0).toString(16).padStart(4, "0");
  return text.replace(/[\p{Cc}\u00ad\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/gu, code);
}

/**
 * Every name reaches the page through here, as a text node.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} style
 * @param {Child[]} children
 */
function element(tag, style, ...children) {
  const node = document.createElement(tag);
  if (style) node.className = style;
  for (const child of children) {
    if (child !== false && child !== "") node.append(child instanceof Node ? child : visible(String(child)));
  }
  return node;
}

/**
 * An id lets the focus and the reader's place find the element again after the page is drawn anew.
 * @template {HTMLElement} Target
 * @param {string} id
 * @param {Target} node
 */
function withId(id, node) {
  node.id = id;
  return node;
}

/** @param {string} text @param {RegExp} spaces Captures the spaces to underline. */
function showingSpaces(text, spaces) {
  if (!text) return element("span", "muted", "(no name)");
  const parts = text.split(spaces).map((part, index) => (index % 2 ? element("span", "space", part) : part));
  return element("span", "name", ...parts);
}

/** The game compares these byte for byte, so every space counts. @param {string} name */
function parameterName(name) {
  return showingSpaces(name, /(\p{Zs})/u);
}

/** In a caption, only the spaces that do not part two words are a surprise. @param {string} text */
function caption(text) {
  return showingSpaces(text, /(^ | $|(?<= ) | (?= ))/u);
}

/** @param {string} word */
function toneOf(word) {
  return MARKS[word][0];
}

/** @param {string} word */
function mark(word) {
  return word in MARKS ? element("span", `mark ${toneOf(word)}`, `${MARKS[word][1]} ${word}`) : word;
}

/** @param {string} id @param {string} title @param {Child[]} children */
function section(id, title, ...children) {
  return withId(id, element("section", "", element("h2", "", title), ...children));
}

/** @param {string} title @param {Child[]} children */
function labelled(title, ...children) {
  return element("p", "", element("b", "", `${title}: `), ...children);
}

/** @param {string} phrase */
function sentence(phrase) {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1) + (/[.!?]$/.test(phrase) ? "" : ".");
}
