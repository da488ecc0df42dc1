// Keeps the felt's fields and the player's unsent changes in step, through moves, polls and reloads.
// It knows no rules: after each change the server draws the page with the unsent chips on it.
import { $, all, beforePatching, canSend, clearAlerts, load, say } from "../shared/page.js";
import { addToQuery, refresh } from "./poll.js";
import * as unsent from "./unsent.js";

const DENOMINATIONS = [5000, 1000, 500, 100, 25, 5, 1];
const TALLEST = 5;
const MODE = "bets-mode";
const PREVIEW_AFTER_MS = 120;
export const SETS_NO_BETS = ["wait", "leave", "close"];
const CAME_BACK = "The dealer could not be reached after that roll, so your last chips came back.";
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
const isChanged = (name) => unsent.total(name) !== undefined;
const position = (page = document) => $("#play", page).dataset;

export const value = (name) => unsent.total(name) ?? untouched(name);

// What the server needs to draw the page with the unsent chips on it.
export function query() {
  const totals = $("#rack") ? unsent.names().map((name) => [name, unsent.total(name)]) : [];
  return totals.length ? [...totals, ...unsent.basis()] : [];
}

// `values` holds [name, total] pairs. With no total, the spot is as the server has it.
export function request(values) {
  for (const [name, total] of values) unsent.set(name, total?.replace(/^0$/, ""), stands(name));
  clearAlerts();
  draw();
  $("#preview").setAttribute("aria-busy", true);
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
    if (!isChanged(field.name) && total === field.defaultValue && !spot.dataset.drawn) continue;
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
  if ($("#preview[aria-busy=true]"))
    tip("What these chips would pay could not be worked out just now.");
}

// By name, each total that a page was asked for, and what the rolls since have left of it.
function leftOn(page) {
  const told = $("#left", page)?.dataset;
  const isOurs = told && !unsent.isBehind({ thrown: told.since });
  const mode = unsent.total(MODE);
  return { ...(isOurs && JSON.parse(told.totals)), [MODE]: [mode, mode] };
}

const unknownTo = (page) =>
  $("#rack", page) ? unsent.unknownTo(position(page), leftOn(page)) : [];

// A new roll is shown only along with what it left of every change, even one made as the dice flew.
async function withEveryChange(arrived) {
  let [page, asked] = [arrived, null];
  while (unknownTo(page).length && asked !== String(query())) {
    asked = String(query());
    const address = `${position().address}/preview?${new URLSearchParams(query())}`;
    page = await load(address).catch(() => page);
  }
  return page;
}

function catchUp(unknown) {
  const told = leftOn(document);
  const left = (name) => (unknown.includes(name) ? undefined : (told[name]?.[1] ?? undefined));
  unsent.catchUp(position(), left, (name, before) => {
    const gone = dollars(unsent.total(name)) - dollars(left(name));
    if (!gone) return before;
    const minimum = Number(control(name)?.dataset.taps?.split(" ").at(-1));
    const rest = dollars(before ?? "") - gone;
    return rest >= minimum ? String(rest) : undefined;
  });
  const news = unknown.length ? CAME_BACK : $("#left")?.textContent;
  if (news) tip(news);
}

// Drops each change that the page shows to be made, or to be impossible now.
function reconcile() {
  if (!$("#rack")) return;
  const unknown = unknownTo(document);
  unsent.settle(position());
  if (unsent.isBehind(position())) catchUp(unknown);
  for (const name of unsent.names()) {
    const isMade = [untouched(name), stands(name)].every((same) => same === unsent.total(name));
    if (!names().includes(name) || (isMade && !unsent.isInDoubt(name))) unsent.set(name);
  }
  draw();
  const served = (name) =>
    (name === MODE ? $(`[name=${MODE}][checked]`) : control(name)).defaultValue;
  const needsPreview = names().some((name) => value(name) !== served(name));
  $("#preview").setAttribute("aria-busy", needsPreview);
  if (needsPreview) previewSoon();
}

// Only what the player changed is sent, so an old page cannot undo what another tab has bet.
function send({ submitter, body }) {
  if (!$("#rack")) return;
  clearTimeout(previewTimer);
  for (const name of [MODE, ...fields().map((field) => field.name)]) body.delete(name);
  if (SETS_NO_BETS.includes(submitter?.value)) return;
  const changed = names().filter((name) => isChanged(name) || value(name) !== stands(name));
  const values = changed.map((name) => [name, value(name)]);
  for (const [name, text] of [...values, ...unsent.basis()]) body.set(name, text);
  body.set("move", unsent.sending(values));
}

// The dice may have rolled since this tab last had the table open.
async function open() {
  if (unknownTo(document).length) {
    $("#play").inert = true;
    await refresh().catch(() => {});
    $("#play")?.removeAttribute("inert");
    $("[autofocus]")?.focus({ preventScroll: true });
  }
  reconcile();
  // The browser may have put back text that was typed, and has since been sent.
  addEventListener("pageshow", () => setTimeout(draw));
}

if (canSend) {
  addToQuery(query);
  beforePatching(withEveryChange);
  addEventListener("move:sending", ({ detail }) => send(detail));
  addEventListener("page:updated", reconcile);
  open();
}
