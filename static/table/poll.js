// Keeps a table's page up to date by short polls. A held connection would take one of the
// server's few threads for each player. The page has an element with data-poll, data-address
// and data-step.
import { $, all, canSend, isBusy, load, pause, say, update } from "../shared/page.js";

const POLL_MS = 1000;
const QUIET_POLL_MS = 4000;
const HIDDEN_POLL_MS = 10000;
const SLOWEST_RETRY_MS = 16000;
const QUIET_AFTER_MS = 120000;
const TIMEOUT_MS = 5000;
let lastActive = Date.now();
let failures = 0;
let hasInvited = false;
let timer;
let heard = [];

const position = (page = document) => $("[data-poll]", page)?.dataset;
const sayings = () => all("[data-say]").map((element) => element.textContent.trim());

// While the player's own actions are on their way, their answer brings the news.
const isHeldBack = () => isBusy() || document.documentElement.classList.contains("sending");

// Loads the page as it stands now, and shows it unless something newer has been shown meanwhile.
async function refresh() {
  const page = await load(position().address);
  const isOld = Number(position(page)?.step) < Number(position()?.step);
  if (!isOld && position() && !isHeldBack()) await update(page, "poll");
}

async function poll() {
  if (!position()) return;
  try {
    const { address, step } = position();
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    // A login proxy answers with a redirect, which is no news of the table.
    const { status } = await fetch(`${address}/news?step=${step}`, { signal, redirect: "error" });
    if (status === 404) return location.reload(); // the table has been deleted
    if (status !== 200 && status !== 204) throw new Error(`status ${status}`);
    if (status === 200 && !isHeldBack()) await refresh();
    failures = 0;
  } catch {
    failures += 1;
  }
  if (!isHeldBack()) showConnection(failures === 0);
  pollAfter(delay());
}

function delay() {
  const isQuiet = Date.now() - lastActive > QUIET_AFTER_MS;
  const usual = document.hidden ? HIDDEN_POLL_MS : isQuiet ? QUIET_POLL_MS : POLL_MS;
  return Math.max(usual, Math.min(POLL_MS * 2 ** failures, SLOWEST_RETRY_MS));
}

function pollAfter(milliseconds) {
  clearTimeout(timer);
  hasInvited ||= Boolean($("#invitation[open]"));
  if (document.hidden && position()?.poll === "alone" && !hasInvited) return;
  timer = setTimeout(poll, milliseconds);
}

export function showConnection(works) {
  const notice = $("#connection");
  if (!notice || notice.hidden === works) return;
  notice.hidden = works;
  say(works ? "The connection is back." : notice.textContent);
}

let thrownBefore;
addEventListener("page:updating", () => {
  heard = sayings();
  thrownBefore = position()?.thrown;
});
addEventListener("page:updated", ({ detail: { cause, page } }) => {
  lastActive = Date.now();
  if (cause === "move") return pollAfter(POLL_MS);
  if (position()?.thrown !== thrownBefore) {
    pause(); // a press that was aimed at the felt before this roll must not count for the next
    say($("#news", page).textContent.trim());
  } else {
    const news = sayings().filter((text) => text && !heard.includes(text));
    if (news.length) say(news.join(" "));
  }
});
addEventListener("click", () => {
  lastActive = Date.now();
});

if (canSend) {
  document.documentElement.classList.add("polling");
  addEventListener("visibilitychange", () => pollAfter(document.hidden ? HIDDEN_POLL_MS : 0));
  addEventListener("online", () => pollAfter(0));
  pollAfter(POLL_MS);
}
