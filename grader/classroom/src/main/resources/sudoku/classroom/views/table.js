// Sorts and filters the table of students. Without it, the page still shows them all.

/**
 * What a cell is sorted by: its data-sort number if it has one, or else its text.
 * @param {HTMLTableRowElement} row
 * @param {number} column
 * @returns {number | string}
 */
function keyOf(row, column) {
  const cell = row.cells[column];
  return cell.dataset.sort === undefined ? cell.textContent ?? "" : Number(cell.dataset.sort);
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy(table, heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  const collator = new Intl.Collator(undefined, { numeric: true });
  const rows = [...table.tBodies[0].rows].sort((one, other) => {
    const [first, second] = [one, other].map((row) => keyOf(row, heading.cellIndex));
    return sign * (typeof first === "number" ? first - Number(second) : collator.compare(first, String(second)));
  });
  table.tBodies[0].append(...rows);
  for (const cell of table.rows[0].cells) {
    cell.ariaSort = cell !== heading ? null : sign > 0 ? "ascending" : "descending";
  }
}

const SAME_LETTER = new Intl.Collator("en", { sensitivity: "base" });
const PLAIN_LETTERS = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];

/**
 * @param {string} text
 * @returns {string} the text in lower case and without accents, even those that are part of a letter, as in ł
 */
function plain(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().replace(/ı/g, "i")
    .replace(/[\u00df-\u024f]/g, (letter) =>
      PLAIN_LETTERS.find((candidate) => SAME_LETTER.compare(candidate, letter) === 0) ?? letter);
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLFormElement} form
 */
function filter(table, form) {
  const choices = new FormData(form);
  const words = plain(String(choices.get("words"))).split(/\s+/);
  const group = String(choices.get("group"));
  const rows = [...table.tBodies[0].rows];
  for (const row of rows) {
    const text = plain([...row.cells].map((cell) => cell.textContent).join(" "));
    const inGroup = group === "" || (row.dataset.groups ?? "").includes(`|${group}|`);
    row.hidden = !inGroup || !words.every((word) => text.includes(word));
  }
  form.querySelector("output")?.replaceChildren(`${rows.filter((row) => !row.hidden).length} of ${rows.length}`);
}

function start() {
  const table = document.querySelector("table.students");
  const form = document.querySelector("form");
  if (!(table instanceof HTMLTableElement) || form === null) {
    return;
  }
  for (const heading of table.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
  form.hidden = false;
  form.addEventListener("input", () => filter(table, form));
  form.addEventListener("submit", (event) => event.preventDefault());
  // After Back, the browser fills the form in again later than this script runs.
  window.addEventListener("pageshow", () => filter(table, form));
  filter(table, form);
}

start();
