// Keeps a casino table up to date with the other players' moves, by short polls.
// A held connection would tie up one of the server's few threads for each player.
import { $, all, canSend, isBusy, load, pause, say, show } from "./page.js";

const POLL_MS = 1000;
const QUIET_POLL_MS = 5000;
const QUIET_AFTER_MS = 120000;
const TIMEOUT_MS = 5000;
let lastActive = Date.now();
let pollTimer;
let skipTimer;

const step = (page = document) => Number($("#play", page).dataset.step);
const stands = (field) => field.dataset.stands ?? "";
const isUnsent = (field) => !field.disabled && field.value !== stands(field);

function pollAfter(delay) {
  clearTimeout(pollTimer);
  if ($("#play") && !document.hidden) pollTimer = setTimeout(poll, delay);
}

async function poll() {
  if (!$("#play")) return;
  try {
    await catchUp();
    showConnection(true);
  } catch {
    showConnection(false);
  }
  pollAfter(Date.now() - lastActive > QUIET_AFTER_MS ? QUIET_POLL_MS : POLL_MS);
}

async function catchUp() {
  const { address } = $("#play").dataset;
  // Without the cookie, the server has no signature to check.
  const options = { credentials: "omit", signal: AbortSignal.timeout(TIMEOUT_MS) };
  const news = await fetch(`${address}/news?step=${step()}`, options);
  if (news.status === 204) return;
  const page = await load(address);
  // The player's own move may have overtaken this page, or be about to.
  if (!$("#play") || isBusy()) return;
  if (!$("#play", page)) {
    await show(page);
    say($("#news", page).textContent.trim());
    scrollTo(0, 0);
    pause();
  } else if (step(page) > step()) {
    await update(page);
  }
}

function showConnection(works) {
  const notice = $("#connection");
  if (!notice || notice.hidden === works) return;
  notice.hidden = works;
  say(works ? "The connection is back." : notice.textContent);
}

// Shows the other players' moves, and keeps the chips that have not been sent.
async function update(page) {
  const sayings = () => Array.from(all("[data-say]"), (element) => element.dataset.say);
  const heard = sayings();
  const rolled = $("#play").dataset.thrown !== $("#play", page).dataset.thrown;
  const fields = Array.from(all("#play input:not([type])"));
  const unsent = new Map(
    fields.filter(isUnsent).map((field) => [field, [field.value, stands(field)]]),
  );
  if (!rolled) $("#alerts", page).replaceWith($("#alerts").cloneNode(true));
  $("#share-address", page).hidden = $("#share-address").hidden;

  await show(page);
  for (const field of fields) {
    const keeps = unsent.has(field) && !field.disabled;
    field.value = keeps ? carriedOver(field, ...unsent.get(field)) : field.defaultValue;
  }
  const news = sayings().filter((text) => !heard.includes(text));
  if (news.length) say(news.join(". "));
  if (rolled) pause();
  dispatchEvent(new CustomEvent("table:updated", { detail: { rolled } }));
}

function carriedOver(field, value, stood) {
  if (stood === stands(field)) return value;
  // The roll took the bet that these chips were added to, so only they are left.
  const total = Number(stands(field)) + Number(value) - Number(stood);
  return total > 0 ? total : field.defaultValue;
}

// What follows any change of the page.
function settle() {
  lastActive = Date.now();
  if ($("#share-address")) $("#share-address").hidden = !navigator.share;
  clearTimeout(skipTimer);
  const skip = $("#skip");
  if (skip?.hidden) skipTimer = setTimeout(allowSkip, skip.dataset.seconds * 1000);
}

function allowSkip() {
  $("#skip").hidden = false;
  say("You can now roll without them.");
  pause(); // the chips above it have moved
}

addEventListener("click", ({ target }) => {
  lastActive = Date.now();
  // It rejects if the player thinks again, which needs no answer.
  if (target.id === "share-address") navigator.share({ url: $("#address").value }).catch(() => {});
});
addEventListener("page:updated", settle);
settle();

if (canSend) {
  document.documentElement.classList.add("live");
  addEventListener("visibilitychange", () => pollAfter(0));
  addEventListener("page:updated", () => pollAfter(POLL_MS));
  pollAfter(POLL_MS);
}
