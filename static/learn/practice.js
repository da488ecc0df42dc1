// Sends an answer without leaving the page, so that a phone's number pad stays open, and times
// each card. The times live in the history entry, so they outlast a reload and go nowhere else.
import { $, canSend, load, say, showFailure, update } from "../shared/page.js";

let seconds = history.state?.seconds ?? [];
let shownAt = performance.now();
let isSending = false;

const DOUBLE_TAP_MS = 750;
const FAILED = "The server did not answer. Your answer is still here: press Check again.";

const addressOf = (form) => `${location.pathname}?${new URLSearchParams(new FormData(form))}`;

// The address follows the run, so that Reload brings back the same card.
function remember(address) {
  const url = new URL(address, location.href);
  if ($("#answer")) url.searchParams.delete("answer");
  history.replaceState({ seconds }, "", url);
}

// The median, so that a break during one card does not count.
function showPace() {
  const pace = $("#pace");
  if (!pace || !seconds.length) return;
  const median = [...seconds].sort((a, b) => a - b)[Math.floor(seconds.length / 2)];
  Object.assign(pace, { hidden: false, textContent: `About ${median.toFixed(1)} seconds a card` });
}

async function send(form) {
  const [address, answered] = [addressOf(form), form.dataset.answered];
  const taken = (performance.now() - shownAt) / 1000;
  isSending = true;
  const page = await load(address).catch(() => null);
  isSending = false;
  if (!page) return showFailure(form, FAILED);
  await update(page, "poll");
  if ($("#drill").dataset.answered === answered) {
    $("#answer").select();
  } else {
    seconds = [...seconds, taken];
    shownAt = performance.now();
    if ($("#answer")) $("#answer").value = "";
    say($("#news", page).textContent.trim());
  }
  remember($("#answer") ? addressOf($("#drill")) : address);
  showPace();
  bringIntoView();
}

// A number pad leaves just room for the card, the field and the verdict.
function bringIntoView() {
  const { top } = $("#drill").getBoundingClientRect();
  const { bottom } = ($("#drill .verdict") ?? $(".reply") ?? $("#drill")).getBoundingClientRect();
  const { offsetTop, height } = visualViewport;
  if (top < offsetTop || bottom > offsetTop + height) $("#drill").scrollIntoView();
}

addEventListener("submit", (event) => {
  if (!canSend || event.target.id !== "drill") return;
  event.preventDefault();
  // The second half of a double tap would send the next card's empty field.
  const isSecondTap = !$("#answer").value && performance.now() - shownAt < DOUBLE_TAP_MS;
  if (!isSending && !isSecondTap) send(event.target);
});

// Following the link would add an entry to the history, and Back would return to fewer answers.
addEventListener("click", (event) => {
  if (!event.target.matches("[href='#settings']")) return;
  event.preventDefault();
  $("#settings :checked").focus({ preventScroll: true });
  $("#settings").scrollIntoView();
});
// A tap on Check must not take the focus, or the number pad would close.
addEventListener("mousedown", (event) => {
  if (event.target.matches(".reply button")) event.preventDefault();
});
visualViewport.addEventListener("resize", () => {
  if (document.activeElement.id === "answer" && visualViewport.scale === 1) bringIntoView();
});

if ($("#answer")) remember(addressOf($("#drill")));
if (!$("main > .alert")) bringIntoView();
showPace();
