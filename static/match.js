// The match's own enhancements: chips, the preview of typed odds, and where the focus goes.
import { $, all, canSend, clearAlerts, load, say } from "./page.js";

let previews = 0;

function prepare() {
  const wager = $("#wager");
  // On a phone, focus in the wager would put the keyboard over the dice.
  if (wager && !$(".alert") && matchMedia("(pointer: fine)").matches) {
    $("[autofocus]").autofocus = false;
    wager.focus({ preventScroll: true });
  }
  document.activeElement.select?.();
}

function endReplay() {
  $(".match").classList.add("still");
  revealTitle();
}

function revealTitle() {
  document.title = $(".match").dataset.title ?? document.title;
}

// Odds that are only typed are no move, so the server is asked what they would pay.
async function previewOdds() {
  const asked = ++previews;
  const form = $("#play");
  for (const amount of all(".amount")) amount.classList.add("unknown");
  const page = await load(`?odds=${encodeURIComponent($("#odds").value)}`).catch(() => null);
  if (asked !== previews || !form.isConnected) return;
  if (page && $("[name=step]", page)?.value === form.elements.step.value) {
    for (const part of [".preview", "#odds-hint"]) $(part).replaceWith($(part, page));
  } else {
    $("#odds-hint").textContent = "I could not work out what those odds would pay.";
  }
}

addEventListener("click", ({ target }) => {
  const { fill, amount } = target.dataset;
  if (!fill) return;
  const field = document.getElementById(fill);
  field.value = amount;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  say(`${fill} $${amount}`);
  $("#action").focus({ preventScroll: true });
});

addEventListener("input", ({ target }) => {
  if (target.closest(".dock")) clearAlerts();
  if (target.id === "skip") {
    endReplay();
    $("#action, #ending").focus({ preventScroll: true });
  }
  // This matters only to a browser whose styles lack :has().
  if (target.name === "line") {
    for (const preview of all(".preview"))
      preview.hidden = !preview.matches(`.for-${target.value}`);
  }
  if (target.id === "odds" && !$("#wager")) previewOdds();
});

addEventListener("animationend", ({ target }) => target.matches(".replay") && revealTitle());
addEventListener("page:updated", () => {
  for (const part of all(".felt, .dock .alert, .dock .notice"))
    part.scrollIntoView({ block: "nearest" });
  $(".over .heading")?.scrollIntoView({ block: "nearest" });
  prepare();
});

if (canSend) endReplay(); // a page that is only opened has thrown no dice
prepare();
