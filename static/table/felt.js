// Keeps the felt's fields and the player's requests in step, through moves, polls and reloads.
// It knows no rules: after each change the server draws the page with the unsent chips on it.
import { $, all, canSend, clearAlerts, say } from "../shared/page.js";
import { addToQuery, refresh } from "./poll.js";
import * as unsent from "./unsent.js";

const DENOMINATIONS = [5000, 1000, 500, 100, 25, 5, 1];
const TALLEST = 5;
const MODE = "bets-mode";
const PREVIEW_AFTER_MS = 120;
const SETS_NO_BETS = ["wait", "leave", "close"];
let previewTimer;
let tipTimer;

export const fields = () => all(".spot input");
export const label = (field) => field.getAttribute("aria-label");
export const dollars = (text) => Number.parseInt(text.replace(/[$,\s]/g, ""), 10) || 0;

// A spot's input, or the fieldset of bets-mode.
const control = (name) => document.getElementById(name);
const stands = (name) => control(name)?.dataset.stands ?? "";
const untouched = (name) => (control(name)?.dataset.offered ?? stands(name)).replace(/^0$/, "");
const names = () => [...all("[data-taps]").map((field) => field.name), MODE];

export const value = (name) => unsent.totals().get(name) ?? untouched(name);

// `values` holds [name, value] pairs.
export function request(values) {
  for (const [name, total] of values) unsent.set(name, total.replace(/^0$/, ""));
  clearAlerts();
  draw();
  $("#preview").classList.add("stale");
  previewSoon();
}

export function tip(text) {
  const note = $("#tip");
  note.textContent = text;
  note.hidden = !text;
  clearTimeout(tipTimer);
  if (!text) return;
  say(text);
  tipTimer = setTimeout(() => tip(""), 2000 + 45 * text.length); // long enough to read
}

function draw() {
  for (const field of all(".spot [readonly]")) field.value = field.defaultValue;
  for (const field of all("[data-taps]")) {
    const total = value(field.name);
    if (field.value !== total) field.value = total;
    const [spot, amount] = [field.closest(".spot"), dollars(total)];
    if (!unsent.totals().has(field.name) && total === field.defaultValue && !spot.dataset.drawn)
      continue;
    spot.dataset.drawn = "by script";
    spot.classList.toggle("has-bet", amount > 0);
    drawStack($(".pile", spot), amount, amount !== dollars(stands(field.name)));
  }
  for (const radio of all(`[name=${MODE}]`)) radio.checked = radio.value === value(MODE);
}

// The markup is that of `stack` in templates/parts/chips.html.
function drawStack(pile, amount, isUnsent) {
  if (amount <= 0) return pile.replaceChildren();
  const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const stack = create("span", { className: isUnsent ? "stack unsent" : "stack" });
  for (let left = amount; left && stack.children.length < TALLEST; ) {
    const chip = DENOMINATIONS.find((size) => size <= left);
    stack.append(create("i", { className: `chip-${chip}` }));
    left -= chip;
  }
  stack.append(create("b", { textContent: amount.toLocaleString("en") }));
  pile.replaceChildren(stack);
}

function previewSoon() {
  clearTimeout(previewTimer);
  previewTimer = setTimeout(() => refresh().catch(previewFailed), PREVIEW_AFTER_MS);
}

function previewFailed() {
  if ($("#preview.stale")) tip("What these chips would pay could not be worked out just now.");
}

// Drops each request that the page shows to be met, or to be impossible now.
function reconcile() {
  if (!$("#rack")) return;
  for (const [name, sent] of unsent.settle($("#play").dataset.taken)) {
    // Chips added while the dice flew were added to a bet that this roll has taken away.
    const added = dollars(unsent.totals().get(name) ?? "") - dollars(sent);
    if (added > 0 && !stands(name)) unsent.set(name, String(added));
  }
  const missed = [];
  for (const [name, total] of unsent.totals()) {
    if (!names().includes(name)) {
      unsent.forget(name);
      if (control(name) && dollars(total) > dollars(stands(name)))
        missed.push(label(control(name)));
    } else if (total === untouched(name) && total === stands(name) && !unsent.isInDoubt(name)) {
      unsent.forget(name);
    }
  }
  if (missed.length)
    tip(`The dice rolled first, so your chips for ${missed.join(", ")} came back.`);
  draw();
  const served = (name) =>
    (name === MODE ? $(`[name=${MODE}][checked]`) : control(name)).defaultValue;
  const needsPreview = names().some((name) => value(name) !== served(name));
  $("#preview").classList.toggle("stale", needsPreview);
  if (needsPreview) previewSoon();
}

// Only what the player changed is sent, so an old page cannot undo what another tab has bet.
function send({ submitter, body }) {
  if (!$("#rack")) return;
  clearTimeout(previewTimer);
  for (const name of [MODE, ...fields().map((field) => field.name)]) body.delete(name);
  if (SETS_NO_BETS.includes(submitter?.value)) return;
  const changed = names().filter(
    (name) => unsent.totals().has(name) || value(name) !== stands(name),
  );
  const values = changed.map((name) => [name, value(name)]);
  for (const [name, total] of values) body.set(name, total);
  body.set("move", unsent.sending(values));
}

if (canSend) {
  addToQuery(() => ($("#rack") ? unsent.totals() : []));
  addEventListener("move:sending", ({ detail }) => send(detail));
  addEventListener("page:updated", reconcile);
  // The browser may have put back text that was typed, and has since been sent.
  addEventListener("pageshow", () => setTimeout(draw));
  reconcile();
}
