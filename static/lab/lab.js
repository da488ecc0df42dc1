// Shows that a run is working, and points at a mistake. The lab works without this script.
import { $, all, say } from "../shared/page.js";

const GIVE_UP_MS = 20000; // a page is not told when someone stops it from loading
const label = $("#run > :last-child");
const idleLabel = label.textContent;
let timer;

// While the page is "busy", page.js lets no form be sent again.
function showWorking(isWorking) {
  clearTimeout(timer);
  document.documentElement.classList.toggle("busy", isWorking);
  label.textContent = isWorking ? "Rolling the dice…" : idleLabel;
  say(isWorking ? "Running. This takes a few seconds." : "");
  if (isWorking) timer = setTimeout(showWorking, GIVE_UP_MS, false);
}

// Selects the word that was not understood, so that typing replaces it.
function selectMistake(field) {
  const lines = field.value.split("\n");
  const index = Number(field.dataset.line) - 1;
  if (!lines[index]) return;
  const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  const [before, ...after] = lines[index].split(field.dataset.word);
  // A word that is not on the line exactly once cannot be told apart, so the caret goes to the end.
  if (field.dataset.word && after.length === 1) {
    const from = start + before.length;
    field.setSelectionRange(from, from + field.dataset.word.length);
  } else {
    field.setSelectionRange(start + lines[index].length, start + lines[index].length);
  }
}

$(".bench").addEventListener("submit", (event) => {
  if (!event.submitter?.name) showWorking(true);
});
// Opening a table changes the cookie, after which Back cannot find this answer in the cache.
// So Back goes to the link, which has the same text and settings.
addEventListener("submit", ({ target }) => {
  const link = target.matches(".play") && $("#address");
  if (link) history.replaceState(null, "", new URL(link.value).search);
});
addEventListener("pageshow", (event) => event.persisted && showWorking(false));
for (const summary of all(".box summary")) {
  // On a phone, the well-known routines would open below the edge of the screen.
  const reveal = () => summary.parentElement.scrollIntoView({ block: "nearest" });
  summary.addEventListener("click", () => requestAnimationFrame(reveal));
}

const faulty = $("textarea[autofocus]");
if (faulty) selectMistake(faulty);
// A laptop has room for the words beside the field.
if (matchMedia("(min-width: 64rem)").matches) $(".words details").open = true;
