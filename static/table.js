// Enhancements only: the game plays without this file, and it knows no rules.
// It sends the table's own form, and shows the page that the server answers with.
"use strict";

const $ = (selector, root = document) => root.querySelector(selector);
const say = (text) => $("#news").replaceChildren(text);
let previews = 0;

function enhance() {
  for (const element of document.querySelectorAll("[data-scripted]")) element.hidden = false;
  const [alert, wager, phrase] = [$(".alert"), $("#wager"), $("#phrase")];
  if (phrase && !alert) {
    const words = crypto.getRandomValues(new Uint32Array(3));
    phrase.value ||= Array.from(words, (word) => word.toString(36)).join("-");
    wager.value ||= "10";
  }

  let next = $("[autofocus]");
  if (wager && !alert) {
    next.autofocus = false;
    // On a phone, focus in the wager would put the keyboard over the dice.
    next = matchMedia("(pointer: coarse)").matches ? $("#action") : wager;
  }
  next?.focus({ preventScroll: !alert });
  next?.select?.();
  alert?.scrollIntoView({ block: "nearest" });
}

async function load(address, options) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(15000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (response.status >= 500 || !$("#news", page)) throw new Error(response.statusText);
  return page;
}

function show(page) {
  // The status region speaks the result, so the focused control must not repeat it.
  for (const element of page.querySelectorAll("[aria-describedby~=news]")) {
    const others = element.getAttribute("aria-describedby").replace("news", "");
    element.setAttribute("aria-describedby", others.trim());
  }
  document.title = page.title;
  const scrolled = $("#play", page) ? scrollY : 0; // in play, Roll stays under the thumb
  $("main").replaceWith($("main", page));
  scrollTo(0, scrolled);
  if (scrolled) $(".stage").scrollIntoView({ block: "nearest" });
  enhance();
  say($("#news", page).textContent.trim());
}

function showFailure() {
  const alert = Object.assign(document.createElement("p"), { className: "alert" });
  alert.setAttribute("role", "alert");
  alert.textContent = "The server did not take that move, or its answer was lost. " +
    "Try again: it cannot roll twice.";
  clearMessage();
  $(".dock").prepend(alert);
}

function clearMessage() {
  $(".dock .alert, .dock .notice")?.remove();
  for (const field of document.querySelectorAll(".dock [aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.setAttribute("aria-describedby", `${field.id}-hint`);
  }
}

// Odds that are only typed are no move, so the server is asked what they would pay.
async function previewOdds() {
  const asked = ++previews;
  const page = await load(`?odds=${encodeURIComponent($("#odds").value)}`).catch(() => null);
  const step = (root) => $("[name=step]", root)?.value;
  if (!page || asked !== previews || step(page) !== step(document)) return;
  for (const part of [".preview", "#odds-hint"]) $(part).replaceWith($(part, page));
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "play") return;
  event.preventDefault();
  if (form.classList.contains("waiting")) return;
  form.classList.add("waiting");
  const body = new URLSearchParams(new FormData(form));
  body.set("action", event.submitter?.value ?? "roll");
  try {
    show(await load(form.getAttribute("action"), { method: "POST", body }));
  } catch {
    showFailure();
  }
  form.classList.remove("waiting");
});

addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  // The answer can beat the second half of a double click, which would then roll again.
  if (event.detail === 2 && button.type === "submit") event.preventDefault();
  const { fill, amount, copy } = button.dataset;
  if (fill) {
    $(`#${fill}`).value = amount;
    say(`${fill} $${amount}`);
    $(`#${fill}`).dispatchEvent(new Event("input", { bubbles: true }));
    $("#action").focus({ preventScroll: true });
  } else if (copy) {
    const field = $(`#${copy}`);
    field.select();
    // Plain HTTP has no clipboard API, only the older command.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    if (copied || document.execCommand("copy")) say(button.textContent = "Copied");
  }
});

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});

addEventListener("input", (event) => {
  if (event.target.closest(".dock")) clearMessage();
  if (event.target.id === "odds" && !$("#wager")) previewOdds();
});

$(".table")?.classList.add("still"); // a page that is only opened has thrown no dice
enhance();
