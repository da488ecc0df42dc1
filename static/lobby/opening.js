// A ready-made table sets the five rules, and is lit while they match it.
// Without this script, its button has the server do the same.

import { $, all } from "../shared/page.js";

const form = $("#routine-form");
const tables = all("[data-rules]");
const rulesOf = (table) => Object.entries(JSON.parse(table.dataset.rules));

function lightTheMatchingTable() {
  for (const table of tables) {
    const matches = rulesOf(table).every(([rule, value]) => form.elements[rule].value === value);
    table.setAttribute("aria-pressed", matches);
  }
}

for (const table of tables) {
  table.addEventListener("click", (event) => {
    event.preventDefault();
    for (const [rule, value] of rulesOf(table)) form.elements[rule].value = value;
    lightTheMatchingTable();
  });
}
form.addEventListener("change", lightTheMatchingTable);
// Back and Reload bring back what the fields held.
addEventListener("pageshow", lightTheMatchingTable);
