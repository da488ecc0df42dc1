// Ties each line of a routine's text to its number, its reading and its mistake.
import { $, all } from "../shared/page.js";

export function numberLines(field) {
  const list = field.previousElementSibling;
  const rows = field.value.split("\n");
  while (list.children.length > rows.length) list.lastElementChild.remove();
  rows.forEach((row, index) => {
    if (!list.children[index]) list.append(document.createElement("li"));
    list.children[index].textContent = row;
  });
}

export function markCurrentLine() {
  for (const item of all(".reading .current")) item.classList.remove("current");
  const field = document.activeElement;
  if (!field?.matches(".numbered textarea")) return;
  const line = field.value.slice(0, field.selectionStart).split("\n").length;
  $(`.reading [data-line="${line}"]`, field.closest(".box"))?.classList.add("current");
}

// Setting a field's value spoils the browser's Undo, so the new text is entered as if it were typed.
export function retype(field, text) {
  if (field.value === text) return;
  const focused = document.activeElement;
  field.inputMode = "none"; // or a phone would raise its keyboard
  field.focus({ preventScroll: true });
  field.select();
  document.execCommand(text ? "insertText" : "delete", false, text);
  field.blur();
  focused.focus({ preventScroll: true });
  field.removeAttribute("inputmode");
}

// Selects the word that was not understood, so that typing replaces it.
function selectMistake(mistake) {
  const field = $("textarea", mistake.closest(".box"));
  const { line, word } = mistake.dataset;
  const rows = field.value.split("\n");
  field.focus({ preventScroll: true });
  if (!rows[line - 1]) return;
  const start = rows.slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0);
  const [before, ...after] = rows[line - 1].split(word);
  // A word that is not on the line exactly once cannot be told apart, so the caret goes to the end.
  const isFound = word && after.length === 1;
  const from = start + (isFound ? before : rows[line - 1]).length;
  field.setSelectionRange(from, from + (isFound ? word.length : 0));
}

addEventListener(
  "input",
  ({ target }) => target.matches(".numbered textarea") && numberLines(target),
);
for (const type of ["keyup", "click"]) addEventListener(type, markCurrentLine);
addEventListener("click", (event) => {
  const mistake = event.target.closest(".refusal a")?.parentElement;
  if (!mistake) return;
  event.preventDefault();
  selectMistake(mistake);
  const row = all(".numbered li", mistake.closest(".box"))[mistake.dataset.line - 1];
  row?.scrollIntoView({ block: "center" });
});
// The browser has by now gone to #answer, which would take the focus away.
addEventListener("pageshow", ({ persisted }) => {
  all(".numbered textarea").forEach(numberLines);
  const first = $(".refusal .mistake");
  if (first && !persisted) selectMistake(first);
});
