// The one queue of what the player has done and the server has not yet answered. All of it is sent,
// in order, until it is. The server holds the bets, so this reads no amount and knows no rule.
//
//   action:answered  { page, actions }  reaches the window once the answer is on the page.
import { $, all, emit, isBusy, load, pause, update } from "../shared/page.js";
import { showConnection } from "./poll.js";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8000;
const WAIT_MS = 30;
const root = document.documentElement;
const tab = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
let queue = [];
let made = 0;
let seen = 0; // the last action whose answer has been shown
let isSending = false;
let isUnanswered = false;

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const isMove = (action) => Boolean(action.button);

export const thrown = () => Number($("#play").dataset.thrown);
export const position = () => ({
  thrown: thrown(),
  taken_back: Number($("#play").dataset.takenBack),
});
export const isWaiting = () => queue.length > 0;
// Until the player's own Roll is answered, the felt may be about to change.
export const isMoving = () => queue.some(isMove);

// A move, such as Roll, has the `button` that was pressed.
export function act(kind, details = {}) {
  made += 1;
  queue.push({ number: made, kind, ...position(), seen, ...details });
  draw();
  if (!isSending) sendAll();
}

async function sendAll() {
  isSending = true;
  await null; // one press may make two actions, such as a typed total and Roll
  for (let failures = 0; queue.length; ) {
    const move = queue.find(isMove);
    if (move && !failures) emit("move:sending", { submitter: move.button });
    isUnanswered = true;
    const page = await send().catch(() => null);
    isUnanswered = !page;
    showConnection(Boolean(page));
    if (page) {
      failures = 0;
      await showAnswer(page);
    } else {
      emit("move:failed");
      await sleep(Math.min(FIRST_RETRY_MS * 2 ** failures, SLOWEST_RETRY_MS));
      failures += 1;
    }
  }
  isSending = false;
}

function send() {
  const actions = JSON.stringify(queue.map(({ button, ...action }) => action));
  const token = $("[name=csrf_token]").value;
  const body = new URLSearchParams({ csrf_token: token, tab, actions });
  return load(`${$("#play").dataset.address}/actions`, { method: "POST", body });
}

async function showAnswer(page) {
  while (isBusy()) await sleep(WAIT_MS); // a friend's roll is still being shown
  // A page that has no table, such as the result, answers everything.
  const taken = $("#said", page) ? Number($("#said", page).dataset.taken) : Infinity;
  const actions = queue.filter((action) => action.number <= taken);
  const hasMove = actions.some(isMove);
  await update(page, hasMove ? "move" : "action");
  queue = queue.filter((action) => action.number > taken);
  seen = actions.at(-1)?.number ?? seen;
  draw();
  // A press that was aimed before this answer could be read must not count.
  if (hasMove || $("#said[data-refused]", page)) pause();
  emit("action:answered", { page, actions });
}

// The queue would be lost with the page, so the browser asks first.
addEventListener("beforeunload", (event) => isUnanswered && event.preventDefault());

// A chip is drawn at once, marked as on its way, and a bet that is coming down fades.
function draw() {
  root.classList.toggle("sending", isWaiting());
  root.classList.toggle("moving", isMoving());
  for (const chip of all(".on-its-way")) chip.remove();
  for (const spot of all(".coming-down")) spot.classList.remove("coming-down");
  for (const { kind, spot: name, dollars } of queue) {
    const spot = document.getElementById(`spot-${name}`);
    if (spot && kind === "take-down") {
      for (const chip of all(".on-its-way", spot)) chip.remove();
      spot.classList.add("coming-down");
    } else if (spot && kind === "chip") {
      const chip = $("#on-its-way").content.firstElementChild.cloneNode(true);
      $("i", chip).className = `chip-${dollars}`;
      chip.style.setProperty("--above", all(".on-its-way", spot).length);
      $(".own", spot).append(chip);
    }
  }
}
