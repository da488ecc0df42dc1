// The sheets of a table, which are plain <details>, and the buttons that open after a wait.
import { $, all, say } from "../shared/page.js";
import { tip } from "./felt.js";

let timers = [];
let unsentPhrase = false;

function closeSheets(except) {
  for (const sheet of all(".sheet[open], #hops[open]")) {
    if (sheet.contains(except)) continue;
    if (sheet.contains(document.activeElement)) $("summary", sheet).focus();
    sheet.open = false;
  }
}

function startTimers() {
  timers.forEach(clearTimeout);
  timers = all("[data-seconds]").map((button) =>
    setTimeout(() => {
      button.ariaDisabled = false;
      say(`You can now press ${button.firstChild.textContent.trim()}.`);
    }, button.dataset.seconds * 1000),
  );
}

// A tap outside an open sheet only closes it, so that it cannot place a chip by accident.
addEventListener(
  "click",
  (event) => {
    const { target } = event;
    const button = target.closest("button[name=action][aria-disabled=true]");
    const isOutside = $(".sheet[open]") && !target.closest(".sheet[open]");
    if (button || (isOutside && target.closest(".felt"))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (button) tip(button.title);
    closeSheets(
      target.closest("[data-close]") ? null : target.closest(".rack") ? $("#hops") : target,
    );
    // It rejects if the player thinks again, which needs no answer.
    if (target.id === "share-address")
      navigator.share({ url: $("#address").value }).catch(() => {});
  },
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
addEventListener("move:sending", ({ detail }) => {
  unsentPhrase = false;
  closeSheets(null);
  // The sheet of rarer bets would hide the roll.
  if (detail.submitter?.value.startsWith("roll")) $("#more").checked = false;
});
addEventListener("page:updated", () => {
  startTimers();
  if (unsentPhrase && $("#tip") && !$("#phrase")) {
    unsentPhrase = false;
    tip("The dice were thrown before you sent your new phrase, so it is not used.");
  }
});

$("#share-address").hidden = !navigator.share;
if (location.search) history.replaceState(null, "", location.pathname);
startTimers();
