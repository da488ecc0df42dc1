// The match: its throws and sounds, the chips that fill its fields, and where the focus goes.
import { $, all, canSend, clearAlerts, load, pause, say } from "../shared/page.js";
import { play } from "../shared/sound.js";
import { tabStorage } from "../shared/storage.js";
import { countFrom, followRolls } from "../shared/throw.js";

const DRAFT = `${location.pathname} draft`;
// On a phone, focus in a field would put the keyboard over the dice.
const hasKeyboard = () => matchMedia("(pointer: fine)").matches;
const tally = () => $(".score.player b");
const isReplaying = () => $(".replay") && getComputedStyle($(".replay")).visibility === "visible";
let earlierTally;
let previews = 0;

function offerWager() {
  const wager = $("#wager");
  const isElsewhere = !document.activeElement.matches("body, .actions *");
  if (wager && hasKeyboard() && !isElsewhere && !$(".alert")) {
    $("#action").autofocus = false;
    wager.focus({ preventScroll: true });
  }
  const field = $(".money :focus");
  if (field && field.value === field.defaultValue) field.select();
}

function endReplay() {
  $(".match")?.classList.add("still");
  revealTitle();
}

function revealTitle() {
  document.title = $(".match")?.dataset.title ?? document.title;
}

function bringIntoView() {
  for (const part of all(".heading, .felt, .dock .alert, .dock .notice, .dock #phrase")) {
    part.scrollIntoView({ block: "nearest" });
  }
}

// Odds that are only typed are no move, so the server is asked what they would pay.
async function previewOdds() {
  if ($("#wager")) return;
  const asked = ++previews;
  for (const amount of all(".amount")) amount.classList.add("unknown");
  const page = await load(`?odds=${encodeURIComponent($("#odds").value)}`).catch(() => null);
  if (asked !== previews) return;
  if (!page) {
    $("#odds-hint").textContent = "I could not work out what those odds would pay.";
  } else if ($("[name=step]", page)?.value !== $("[name=step]").value) {
    $("#odds-hint").textContent = "The game has moved on elsewhere. Reload to see where it stands.";
  } else {
    for (const part of [".preview", "#odds-hint"]) $(part).replaceWith($(part, page));
  }
}

// The bet in the fields is kept for a reload, or a visit to another page.
function saveDraft() {
  if (!$("#play")) return;
  const { step, wager, line, odds } = Object.fromEntries(new FormData($("#play")));
  tabStorage.set(DRAFT, { step, wager, line, odds });
}

function restoreDraft() {
  const fields = $("#play")?.elements;
  const draft = tabStorage.get(DRAFT);
  if (!fields || draft?.step !== fields.step.value) return;
  for (const [name, value] of Object.entries(draft)) if (fields[name]) fields[name].value = value;
}

function previewUnsentOdds() {
  if ($("#odds")?.value !== $("#odds")?.defaultValue) previewOdds();
}

addEventListener("click", ({ target }) => {
  const { fill, amount } = target.dataset;
  if (!fill) return;
  const field = document.getElementById(fill);
  field.value = amount;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  play("chip");
  say(`${fill} $${amount}`);
  $("#action").focus({ preventScroll: true });
});

addEventListener("input", ({ target }) => {
  if (target.id === "skip") {
    endReplay();
    pause();
    $("#action, #ending").focus({ preventScroll: true });
  } else if (target.closest(".dock")) {
    clearAlerts();
    saveDraft();
    if (target.id === "odds") previewOdds();
  }
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.id === "skip") {
    event.preventDefault();
    target.click();
  }
  // Enter ends the phrase. It must not stake a wager that the player has yet to look at.
  if (key === "Enter" && target.id === "phrase" && !event.isComposing) {
    event.preventDefault();
    pause();
    bringIntoView();
    $("#action").focus();
    say("Your phrase goes with your first roll.");
  }
  // Someone who rolls with Space finds the wager selected after a turn, and would erase it.
  const selected = target.selectionEnd - target.selectionStart;
  if (
    key === " " &&
    target.matches(".money input") &&
    selected &&
    selected === target.value.length
  ) {
    event.preventDefault();
    if (!event.repeat) $("#action").click();
  }
});

addEventListener("animationstart", ({ target }) => play(target.dataset.sound));
addEventListener("animationend", ({ target }) => target.matches(".replay") && revealTitle());

addEventListener("move:sending", () => {
  endReplay();
  bringIntoView();
  earlierTally = tally().textContent;
  if (hasKeyboard()) $(".money :focus")?.select();
  else if ($(".money :focus")) $("#action").focus({ preventScroll: true });
});

addEventListener("page:updated", () => {
  previews++; // an answer on its way is for the position before this one
  play($(".match:not(.still)")?.dataset.mood);
  countFrom(tally(), earlierTally);
  bringIntoView();
  saveDraft();
  previewUnsentOdds();
  offerWager();
});

followRolls({
  dice: () => $(isReplaying() ? ".scene .dice" : ".latest .dice"),
  throws: () => true,
  rolled: (page) => $(".match:not(.still) .latest .dice", page),
});

if (canSend) endReplay(); // a page that is only opened has thrown no dice
restoreDraft();
previewUnsentOdds();
offerWager();
$(".money :focus")?.select();
