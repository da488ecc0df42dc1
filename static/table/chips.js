// Betting by taps: the rack, the spots, Undo and the dealer's buttons.
// Each field carries its own limits, and the server answers calls and questions.
import { $, all, canSend, isBusy, say } from "../shared/page.js";
import { play } from "../shared/sound.js";
import { dollars, fields, label, query, request, SETS_NO_BETS, tip, value } from "./felt.js";
import { refresh } from "./poll.js";
import * as unsent from "./unsent.js";

const UNREACHED = "The dealer could not be reached. Try again.";
const WAIT_MS = 50;
const HOW_TO_USE = {
  ask: "Tap any spot, and I will tell you what it is.",
  "take-down": "Tap a bet to take it down.",
};
let chip = $("#rack")?.dataset.first;
let tool = chip; // a chip's dollars, "take-down" or "ask"
let calls = Promise.resolve(true); // whether the last call to the dealer was accepted
let callsOpen = 0;
let wasDealerOpen = false; // at the last click, which closes the sheet if it lands outside

const amount = (field) => dollars(value(field.name));
const money = (number) => `$${number.toLocaleString("en")}`;
const offersOn = (page) => all("[name=tell]", page).map((button) => button.textContent);
const rail = () => fields().reduce((left, one) => left - amount(one), $("#play").dataset.bankroll);

function change(values) {
  unsent.noteForUndo(values.map(([name]) => [name, value(name)]));
  request(values);
  announce(values);
}

function announce(values) {
  const told = values.map(([name]) => {
    const field = $(`input#${name}`);
    return field ? `${label(field)}: ${money(amount(field))}` : `Bets ${value(name)}`;
  });
  tip("");
  say(told.join(", "));
  play("chip");
  showTools();
}

function addChip(field, [, most, step, minimum]) {
  const [before, roundUp] = [amount(field), (sum) => Math.ceil(sum / step) * step];
  const proper = Math.max(roundUp(before + Number(chip)), roundUp(minimum));
  const room = Math.floor(Math.min(most, before + rail()) / step) * step;
  const total = Math.min(proper, room);
  if (total <= before || total < minimum) {
    const isFull = most < Math.max(before + step, minimum);
    return tip(
      isFull
        ? `${label(field)} can hold at most ${money(most)}.`
        : "You have too little left for that.",
    );
  }
  change([[field.name, String(total)]]);
  const tapped = before + Number(chip);
  if (total === tapped) return;
  const upwards = tapped < minimum ? "to meet the table minimum" : "which is paid in whole dollars";
  const why = total > tapped ? upwards : "the most that you can put there";
  tip(`${money(tapped)} on ${label(field)} becomes ${money(total)}, ${why}.`);
}

function takeDown(field, [least]) {
  if (amount(field) <= least) return tip(`${label(field)} has no bet.`);
  const odds = $(`[name="${field.dataset.odds}"][data-taps]`);
  change([[field.name, String(least)], ...(odds && amount(odds) ? [[odds.name, ""]] : [])]);
}

function tap(spot) {
  const field = $("input", spot);
  if (tool === "ask") return ask(field);
  if (!field.dataset.taps) return tip(spot.title);
  const limits = field.dataset.taps.split(" ").map(Number);
  return tool === "take-down" ? takeDown(field, limits) : addChip(field, limits);
}

async function ask(field) {
  const page = await refresh({ ask: field.name }).catch(() => null);
  tip(page ? $("#answer", page)?.textContent : UNREACHED);
}

// The answer holds totals, so it is asked for again if a roll or a tap has come between.
async function answerTo(call) {
  const felt = (page) => String([$("#play", page)?.dataset.thrown, query()]);
  for (;;) {
    while (isBusy()) await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    const asked = felt(document);
    const page = await refresh({ tell: call }).catch(() => null);
    if (!page || !$("#rack") || (asked === felt(page) && asked === felt(document))) return page;
  }
}

// Calls wait for one another, so that each sees the chips of the one before.
// `offer` is what the tapped button read. A roll or a tap may have changed its meaning since.
function tell(call, offer) {
  callsOpen += 1;
  calls = calls.then(async () => {
    const page = await answerTo(call);
    const called = page && $("#called", page);
    const changes = Array.from(new URLSearchParams(called?.textContent));
    callsOpen -= 1;
    if (!$("#rack")) return false;
    if (changes.length && offer && !offersOn(page).includes(offer)) {
      tip(`“${offer}” is no longer on offer, so that tap changed nothing.`);
      return false;
    }
    if (changes.length) change(changes);
    const answer = page ? $("#answer", page)?.textContent : UNREACHED;
    if (answer) tip(answer);
    return Boolean(called);
  });
  return calls;
}

async function tellTyped() {
  const field = $("#call");
  if (!field.value.trim() || !(await tell(field.value))) return false;
  field.value = "";
  closeDealer();
  return true;
}

function noteDealer() {
  wasDealerOpen = Boolean($("#dealer[open]"));
}

function closeDealer() {
  if ($("#dealer").contains(document.activeElement)) $("#dealer summary").focus();
  $("#dealer").open = false;
}

function undo() {
  const before = unsent.lastForUndo();
  if (!before) return tip("There is nothing to undo.");
  request(before);
  announce(before);
}

function showTools() {
  for (const button of all("[data-tool]")) button.ariaPressed = button.dataset.tool === tool;
  $("#undo")?.setAttribute("aria-disabled", !unsent.canUndo());
}

// A bet on a number is too small a target by itself, so its box takes the tap.
function spotAt(target) {
  const box = target.closest(".box");
  const group = target.closest(".travelled") ?? (box && $(".travelled:has([data-taps])", box));
  const odds = group && $(".odds:not(.closed)", group);
  if (odds && tool !== "ask") {
    return tool === "take-down" && !amount($("input", odds)) ? $(".flat", group) : odds;
  }
  if (box && tool !== "ask") return $(`#spot-${box.dataset.spot}`);
  return target.closest(".spot") ?? $(`#spot-${target.closest("[data-spot]")?.dataset.spot}`);
}

function onClick(event) {
  if (!$("#rack")) return;
  const [spot, button] = [spotAt(event.target), event.target.closest("button")];
  if (spot || button?.name === "tell") event.preventDefault();
  const example = event.target.closest("[data-call]");
  if (spot) {
    tap(spot);
  } else if (example) {
    event.preventDefault();
    $("#call").value = example.dataset.call;
    $("#call").focus();
  } else if (button?.dataset.tool) {
    const picked = button.dataset.tool;
    if (Number(picked)) chip = picked;
    tool = picked === tool ? chip : picked;
    tip(HOW_TO_USE[tool] ?? "");
    showTools();
  } else if (button?.name === "tell") {
    const isRewrite = button.closest("#rewrites");
    if (isRewrite) $("#call").value = "";
    closeDealer();
    tell(button.value, isRewrite ? "" : button.textContent);
  } else if (button?.id === "undo") {
    undo();
  } else if (button?.id === "tell") {
    tellTyped();
  } else if (tool === "ask" && event.target.closest("#preview li")) {
    tip(event.target.closest("li").title);
  }
}

function onKey(event) {
  const { key, target } = event;
  if (key === "?" && target.closest(".spot")) {
    event.preventDefault();
    ask(target);
  } else if (key === "Enter" && target.id === "call") {
    event.preventDefault();
    tellTyped();
  }
}

// A move waits for the calls before it. A typed call is part of it only with Set my bets.
// While it is in plain view, Roll lays its chips and waits to be pressed again.
async function onSubmit(event) {
  const { target: form, submitter } = event;
  submitter?.removeAttribute("formaction");
  const isTyped = Boolean($("#call")?.value.trim()) && wasDealerOpen;
  if (form.id !== "play" || !(callsOpen || isTyped) || SETS_NO_BETS.includes(submitter?.value))
    return;
  event.preventDefault();
  if (await (isTyped ? tellTyped() : calls)) {
    if (!isTyped || submitter?.id === "bet") form.requestSubmit(submitter);
  } else if (isTyped) {
    $("#dealer").open = true;
    tip(`${$("#tip").textContent} Mend or erase it, and press again.`);
  }
}

function onSending({ detail: { body } }) {
  const untold = body.get("call")?.trim();
  body.delete("call");
  tool = chip;
  tip(untold ? `You did not tell the dealer “${untold}”, so it is not staked.` : "");
  showTools();
}

if (canSend) {
  // A tap must not raise the keyboard, nor take the focus from Roll, which Enter presses.
  addEventListener("mousedown", (event) => {
    const isTap = spotAt(event.target) || event.target.closest("#rack, [name=tell], .more");
    if ($("#rack") && isTap) event.preventDefault();
  });
  addEventListener("click", noteDealer, { capture: true });
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("submit", onSubmit, { capture: true });
  addEventListener(
    "focusin",
    ({ target }) => tool === "ask" && target.closest(".spot") && ask(target),
  );
  addEventListener("input", ({ target }) => {
    if (target.matches("[data-taps], [name=bets-mode]")) request([[target.name, target.value]]);
  });
  addEventListener("page:updated", showTools);
  addEventListener("move:sending", onSending);
  showTools();
}
