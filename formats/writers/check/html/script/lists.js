// Long lists, tables, and the controls that sort and filter them.

/**
 * @template Row
 * @typedef {{title: string, style?: string, key: (row: Row) => string | number, show?: (row: Row) => Child}} Column
 */

/** Paper has no "show more". */
let printing = false;

/**
 * Fills `parent` a part at a time, so that a huge avatar still opens at once.
 * @template Row
 * @param {string} id
 * @param {HTMLElement} parent
 * @param {Row[]} rows
 * @param {number} first How many to show before the button is pressed.
 * @param {(row: Row, index: number) => Node} draw
 * @returns {{more: Child, shown: number}} `more` is the button, if rows are left.
 */
function paged(id, parent, rows, first, draw) {
  const choice = `more-${id}`;
  const shown = Math.min(rows.length, printing ? Infinity : Number(chosen(choice)) || first);
  rows.slice(0, shown).forEach((row, index) => parent.append(draw(row, index)));
  if (shown === rows.length) return { more: false, shown };
  const more = withId(choice, element("button", "button", `Show more (${rows.length - shown} left)`));
  more.onclick = () => choose({ [choice]: String(shown + 1000) });
  return { more, shown };
}

/**
 * @template Row
 * @param {string} id
 * @param {HTMLElement} parent
 * @param {Row[]} rows
 * @param {number} first
 * @param {(row: Row, index: number) => Node} draw
 */
function pagedList(id, parent, rows, first, draw) {
  return element("div", "", parent, paged(id, parent, rows, first, draw).more);
}

/** @param {string} id @param {string} title @param {[value: string, text: string][]} options */
function picker(id, title, options) {
  const select = withId(`pick-${id}`, element("select", ""));
  for (const [value, text] of options) select.append(Object.assign(element("option", "", text), { value }));
  // A choice that a newer report no longer offers still filters, so it has to be seen.
  if (options.every(([value]) => value !== chosen(id)))
    select.append(Object.assign(element("option", "", chosen(id)), { value: chosen(id) }));
  select.value = chosen(id);
  select.onchange = () => choose({ [id]: select.value });
  return element("label", "picker", `${title} `, select);
}

/** @param {string} id @param {string} title @param {string[]} values */
function filter(id, title, values) {
  /** @type {[string, string][]} */
  const options = [...new Set(values)].sort().map((value) => [value, value]);
  return (options.length > 1 || chosen(id) !== "") && picker(id, title, [["", "any"], ...options]);
}

/** @param {string} id @param {string} value */
function passes(id, value) {
  return chosen(id) === "" || chosen(id) === value;
}

const collator = new Intl.Collator("en", { numeric: true });

/**
 * A table that sorts by the column whose title is pressed. Numbers sort the largest first.
 * @template {{key: string}} Row
 * @param {string} id
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
function table(id, columns, rows) {
  if (rows.length === 0) return element("p", "muted", "Nothing matches.");
  const choice = `sort-${id}`;
  const direction = chosen(choice).startsWith("-") ? -1 : 1;
  const sortedBy = columns.find(({ title }) => title === chosen(choice).replace(/^-/, ""));
  const sorted = [...rows];
  if (sortedBy) {
    sorted.sort((one, other) => direction * collator.compare(`${sortedBy.key(one)}`, `${sortedBy.key(other)}`));
  }
  const heads = columns.map((column) => {
    const button = withId(`${choice}-${column.title}`, element("button", "", column.title));
    const cell = element("th", column.style ?? "", button);
    if (column === sortedBy) cell.ariaSort = direction > 0 ? "ascending" : "descending";
    const downwards = column === sortedBy ? direction > 0 : column.style === "number";
    button.onclick = () => choose({ [choice]: (downwards ? "-" : "") + column.title });
    return cell;
  });
  const body = element("tbody", "");
  const { more } = paged(id, body, sorted, 300, (row) => {
    const cells = columns.map((column) => {
      const cell = element("td", column.style ?? "", (column.show ?? column.key)(row));
      cell.dataset.title = column.title;
      return cell;
    });
    return withId(row.key, element("tr", "", ...cells));
  });
  const head = element("thead", "", element("tr", "", ...heads));
  return element("div", "", element("table", "sortable", head, body), more);
}
