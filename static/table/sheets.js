// The sheets of a table, which are plain <details>, and the buttons that open after a wait.
import { $, all, say } from "../shared/page.js";
import { tip } from "./tip.js";

const TICK_MS = 250;
let servedAt = Date.now();
let unsentPhrase = false;

function closeSheets(except) {
  for (const sheet of all(".sheet[open], #hops[open]")) {
    if (sheet.contains(except)) continue;
    if (sheet.contains(document.activeElement)) $("summary", sheet).focus();
    sheet.open = false;
  }
}

// The markup is that of `countdown` in templates/table/parts/waiting.html.
function countDown() {
  for (const clock of all("[data-seconds]")) {
    const left = Math.ceil(clock.dataset.seconds - (Date.now() - servedAt) / 1000);
    if (left > 0) {
      clock.textContent = `in ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    } else {
      $(`#${clock.dataset.opens}`).setAttribute("aria-disabled", false);
      say(`You can now press ${clock.previousSibling.textContent.trim()}.`);
      clock.remove();
    }
  }
}

// The server serves a name back only if it has refused it.
function hasNewName() {
  const field = $("#invitation #name");
  return Boolean(field?.value.trim()) && field.value !== field.defaultValue;
}

// A tap outside an open sheet only closes it, so that it cannot place a chip by accident.
addEventListener(
  "click",
  (event) => {
    const { target } = event;
    const button = target.closest("button[name=action][aria-disabled=true]");
    const isOutside = $(".sheet[open]") && !target.closest(".sheet[open]");
    const isPayout = !isOutside && target.matches(".felt :is(.net, .result.win)");
    if (button || isPayout || (isOutside && (target.closest(".felt") || hasNewName()))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (button) tip(button.title);
    if (target.closest("[data-close]")) event.preventDefault();
    closeSheets(
      target.closest("[data-close]") ? null : target.closest(".rack") ? $("#hops") : target,
    );
    if (isPayout || target.id === "advice") $("#talk").open = true;
    if (isPayout) $("#talk .how-paid")?.scrollIntoView({ block: "nearest" });
    // It rejects if the player thinks again, which needs no answer.
    if (target.id === "share-address")
      navigator.share({ url: $("#address").value }).catch(() => {});
  },
  { capture: true },
);
// However the invitation is closed, a name that was typed in it is kept.
addEventListener(
  "toggle",
  ({ target }) =>
    target.matches("#invitation:not([open])") && hasNewName() && $("#naming").submit(),
  { capture: true },
);
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !$("#more")) return;
  closeSheets(null);
  $("#more").checked = false;
});
addEventListener("input", ({ target }) => {
  if (target.id === "phrase") unsentPhrase = true;
});
addEventListener("action:answered", ({ detail }) => {
  if (detail.actions.some((action) => action.kind === "phrase")) unsentPhrase = false;
});
addEventListener("move:sending", ({ detail }) => {
  unsentPhrase = false;
  closeSheets(null);
  // The sheet of rarer bets would hide the roll.
  if (detail.submitter?.matches("[value^=roll], [name=faces]")) $("#more").checked = false;
});
addEventListener("page:updated", () => {
  servedAt = Date.now();
  if (unsentPhrase && $("#tip") && !$("#phrase")) {
    unsentPhrase = false;
    tip("The dice were thrown before you sent your new phrase, so it is not used.");
  }
});

for (const button of all("#share-address")) button.hidden = !navigator.share;
if (location.search) history.replaceState(null, "", location.pathname);
setInterval(countDown, TICK_MS);
