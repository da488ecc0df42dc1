// Turns taps, typing and presses at the table into actions, and tells what the dealer answers.
import { $, all, canSend, clearAlerts, say } from "../shared/page.js";
import { play } from "../shared/sound.js";
import { act, isMoving, isWaiting, position, thrown } from "./actions.js";
import { tip } from "./tip.js";

const HOW_TO_USE = {
  ask: "Tap any spot, and I will tell you what it is.",
  "take-down": "Tap a bet to take it down.",
};
const DOUBLE_TAP = { milliseconds: 500, pixels: 40 };
let tapOnPad; // the latest click on a pair of dice
let tapInSheet; // the latest click in the Dealer sheet
let chip; // the dollars of the chip that was picked
let otherTool; // "take-down" or "ask", while one is picked
let typing; // the field, and the position at the first key, of a total that is being typed
let offersSeen = ""; // since the last roll
let offersRoll;

const tool = () => otherTool ?? chip ?? $("#rack").dataset.first;

function change(kind, details) {
  endTyping();
  clearAlerts();
  tip("");
  act(kind, details);
  play("chip");
}

// A typed total is sent as it was typed, before whatever the player does next.
function endTyping() {
  if (!typing) return;
  const { field, ...began } = typing;
  typing = undefined;
  delete field.dataset.keep;
  act("total", { spot: field.name, value: field.value, ...began });
  field.defaultValue = field.value; // so that the answer's value replaces it
}

function tap(spot) {
  const name = $("input", spot).name;
  if (tool() === "ask") ask(name);
  else if (spot.matches(".closed")) tip(spot.title);
  else if (tool() === "take-down") change("take-down", { spot: name });
  else change("chip", { spot: name, dollars: Number(tool()) });
}

async function ask(name) {
  const response = await fetch(`${$("#play").dataset.address}/spots/${name}`).catch(() => null);
  tip(response?.ok ? await response.text() : "The dealer could not be reached. Try again.");
}

function useShortcut(button) {
  endTyping();
  // While other actions are on their way, the button's amount is out of date, and is hidden.
  const label = isWaiting() ? null : ($("small", button)?.textContent ?? "");
  closeDealer();
  change("shortcut", { value: button.value, label });
}

function tell(words) {
  if (!words.trim()) return;
  $("#call").value = "";
  $("#call-help").replaceChildren();
  closeDealer();
  change("call", { value: words });
}

function move(button) {
  endTyping();
  sendPhrase();
  // An Undo that is still on its way may bring back an offer that the page showed earlier.
  const offers = isWaiting() ? `${offersSeen}&${$("#play").dataset.offers}` : null;
  otherTool = undefined;
  clearAlerts();
  tip("");
  const details = { button, value: offers ?? $("#play").dataset.offers };
  if (button.name === "faces") act("roll", { ...details, faces: button.value });
  else act(button.value, details);
  showTools();
}

function sendPhrase() {
  const field = $("#phrase");
  if (field && field.value !== field.defaultValue) act("phrase", { value: field.value });
}

function closeDealer() {
  if ($("#dealer").contains(document.activeElement)) $("#dealer summary").focus();
  $("#dealer").open = false;
}

function pick(picked) {
  if (Number(picked)) [chip, otherTool] = [picked, undefined];
  else otherTool = picked === otherTool ? undefined : picked;
  tip(HOW_TO_USE[otherTool] ?? "");
  showTools();
}

function showTools() {
  for (const button of all("[data-tool]")) button.ariaPressed = button.dataset.tool === tool();
  for (const button of all("[data-label]")) button.textContent = button.dataset.label;
}

function noteOffers() {
  if (!$("#rack")) return;
  if (offersRoll !== thrown()) [offersRoll, offersSeen] = [thrown(), ""];
  const { offers } = $("#play").dataset;
  // For a spot that is named twice, the server reads the last amount, which was shown first.
  if (!offersSeen.includes(offers)) offersSeen = `${offers}&${offersSeen}`;
}

// A bet on a number is too small a target by itself, so its box takes the tap.
function spotAt(target) {
  const box = target.closest(".box");
  const group = target.closest(".traveled") ?? (box && $(".traveled:has(.spot:not(.closed))", box));
  const odds = group && $(".odds:not(.closed)", group);
  if (odds && tool() !== "ask") {
    const hasOdds = odds.matches(".has-bet:not(.coming-down), :has(.on-its-way)");
    return tool() === "take-down" && !hasOdds ? $(".flat", group) : odds;
  }
  if (box && tool() !== "ask") return $(`#spot-${box.dataset.spot}`);
  return target.closest(".spot") ?? $(`#spot-${target.closest("[data-spot]")?.dataset.spot}`);
}

// A shortcut closes its sheet, so the second half of a double tap would bet on the felt beneath.
function ignoreDoubleTap(event) {
  if (event.target.closest("#dealer .panel")) {
    tapInSheet = event;
  } else if (
    tapInSheet?.detail &&
    event.timeStamp - tapInSheet.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(event.x - tapInSheet.x, event.y - tapInSheet.y) < DOUBLE_TAP.pixels
  ) {
    event.preventDefault();
    event.stopPropagation();
  }
}

// The pad does not pause after a roll, so a second tap on the same key is ignored here.
function ignoreRepeatedKey(event) {
  const key = event.target.closest("[name=faces]");
  if (!key || !event.isTrusted) return;
  if (tapOnPad?.key === key && event.timeStamp - tapOnPad.at < DOUBLE_TAP.milliseconds) {
    event.preventDefault();
  } else {
    tapOnPad = { key, at: event.timeStamp };
  }
}

function onClick(event) {
  if (!$("#rack")) return;
  const { target } = event;
  const [spot, button, example] = [
    spotAt(target),
    target.closest("button"),
    target.closest("[data-call]"),
  ];
  if (spot || example || (target.name === "bets-mode" && isMoving())) event.preventDefault();
  if (spot) {
    tap(spot);
  } else if (example) {
    $("#call").value = example.dataset.call;
    $("#call").focus();
  } else if (button?.dataset.tool) {
    pick(button.dataset.tool);
  } else if (button?.id === "undo") {
    if (isMoving()) tip("Undo has to wait for the dice. Tap it again once they land.");
    else change("undo");
  } else if (tool() === "ask" && target.closest("#preview li")) {
    tip(target.closest("li").title);
  }
}

function onSubmit(event) {
  const { target: form, submitter } = event;
  if (!form.matches("#play[data-seated], #calling")) return;
  event.preventDefault();
  if (isMoving() && submitter.name === "faces") {
    tip("That tap did not count: the last roll was still on its way.", { stays: true });
    return;
  }
  if (isMoving() && !submitter.matches("[data-urgent]")) return;
  if (form.id === "calling")
    tell(submitter.name === "rewrite" ? submitter.value : $("#call").value);
  else if (submitter.name === "shortcut") useShortcut(submitter);
  else if (submitter.id === "send-phrase") sendPhrase();
  else move(submitter);
}

function onInput({ target }) {
  if (target.matches(".spot input")) {
    typing ??= { field: target, ...position() };
    target.dataset.keep = ""; // so that no answer changes it in the middle of a number
  }
  if (target.name === "bets-mode") {
    change("mode", { value: target.value });
    // So that the answer's choice replaces it.
    for (const radio of all("[name=bets-mode]")) radio.defaultChecked = radio.checked;
  }
}

function onKey(event) {
  const { key, target } = event;
  if (key === "?" && target.closest(".spot")) {
    event.preventDefault();
    ask(target.name);
  } else if (key === "Enter" && target.id === "phrase" && !event.isComposing) {
    event.preventDefault();
    $("#send-phrase").click();
  }
}

function onAnswer({ detail: { page, actions } }) {
  const said = $("#said", page);
  if (!said) return;
  if (said.textContent) tip(said.textContent, { stays: "refused" in said.dataset });
  else if (said.dataset.done) say(said.dataset.done);
  else if (actions.at(-1)?.kind === "phrase") tip("Your phrase is sent.");
  const help = $("#call-help", page);
  if (help?.children.length && !$("#call").value) {
    $("#tip").hidden = true; // the sheet says the same
    $("#call").value = actions.findLast((action) => action.kind === "call").value;
    $("#call-help").replaceChildren(...help.children);
    $("#dealer").open = true;
    $("#call").focus({ preventScroll: true });
    $("#call").scrollIntoView({ block: "start" });
  }
}

if (canSend) {
  // A tap must not raise the keyboard, nor take the focus from Roll, which Enter presses.
  addEventListener("mousedown", (event) => {
    const { target } = event;
    if (!$("#rack")) return;
    // A total that is being typed goes with Roll, and not just before it.
    const keepsFocus =
      target.closest("#rack, [name=shortcut], .more") ||
      (typing && target.closest("[name=action], [name=faces]"));
    if (keepsFocus || spotAt(target)) event.preventDefault();
  });
  addEventListener("click", ignoreDoubleTap, { capture: true });
  addEventListener("click", ignoreRepeatedKey);
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit);
  addEventListener("input", onInput);
  addEventListener("keydown", onKey);
  addEventListener("beforeinput", (event) => {
    if (isMoving() && event.target.matches(".spot input")) event.preventDefault();
  });
  addEventListener("focusin", ({ target }) => {
    if (otherTool === "ask" && target.closest(".spot")) ask(target.name);
  });
  addEventListener("focusout", ({ target }) => target === typing?.field && endTyping());
  addEventListener("action:answered", onAnswer);
  for (const show of [showTools, noteOffers]) {
    addEventListener("page:updated", show);
    show();
  }
}
