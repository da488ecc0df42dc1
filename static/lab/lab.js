// Has the server draw the form again as it changes, and shows that a run is working.
// The lab works without its scripts.
import "../lobby/opening.js";
import { $, all, canSend, load, pause, say } from "../shared/page.js";
import { patch, snapshot } from "../shared/patch.js";
import * as keeping from "./keeping.js";
import { markCurrentLine, numberLines, retype } from "./lines.js";

const TYPING_MS = 450;
const GIVE_UP_MS = 20000; // a page is not told when someone stops it from loading
const root = document.documentElement;
const form = $(".bench");
let typingTimer;
let workingTimer;
let latestRequest;

// Resolves to whether the form was drawn. An answer that a later change has overtaken is dropped.
async function redraw(body = new URLSearchParams(new FormData(form))) {
  clearTimeout(typingTimer);
  const sent = snapshot(form);
  const options = { method: "POST", body, headers: { Prefer: "return=representation" } };
  const request = load(form.dataset.edit, options).catch(() => null);
  latestRequest = request;
  const page = await request;
  if (request !== latestRequest) return false;
  const fresh = page && $(".bench", page);
  for (const field of fresh ? all("[name=routine]", form) : []) {
    const twin = $(`#${field.id}`, fresh);
    if (twin && field.value === sent.get(field)) retype(field, twin.value);
  }
  if (fresh) patch(form, fresh, sent);
  markCurrentLine();
  $("#no-answer").hidden = Boolean(fresh);
  return Boolean(fresh);
}

function changed(delay = 0) {
  keeping.save();
  latestRequest = null;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => {
    keeping.showAddress();
    redraw();
  }, delay);
}

// While the page is "busy", page.js lets no form be sent.
async function replaceForm(body) {
  const boxes = all(".box").length;
  root.classList.add("busy");
  const isDrawn = await redraw(body);
  root.classList.remove("busy");
  if (!isDrawn) return false;
  pause(); // so that a double tap is one press
  // The answer's buttons go by the number of each box.
  if (all(".box").length < boxes) $(".answer")?.remove();
  keeping.showAddress();
  return true;
}

function openDraft(fields) {
  keeping.fillIn(fields);
  all(".numbered textarea").forEach(numberLines);
  const body = new URLSearchParams(fields);
  body.set("csrf_token", form.elements.csrf_token.value);
  replaceForm(body);
}

function pressing(button) {
  const body = new URLSearchParams(new FormData(form));
  body.set(button.name, button.value);
  return body;
}

async function press(button) {
  const place = new URL(button.formAction).hash;
  if (!(await replaceForm(pressing(button)))) return;
  const shown = $(".question") ?? $(place) ?? $(".box");
  for (const box of all(".box"))
    $(".well-known", box).open = box === shown && !$("textarea", box).value;
  if (!shown.contains(document.activeElement) || shown.matches(".box")) {
    shown.focus({ preventScroll: true });
  }
  shown.scrollIntoView({ block: "nearest" });
}

// The form takes the rewrite before it is run, so that the tab's draft follows it.
async function rewriteAndRun(button) {
  if (!(await replaceForm(pressing(button)))) return;
  showWorking(true);
  form.submit();
}

function showWorking(isWorking) {
  clearTimeout(workingTimer);
  for (const name of ["busy", "running"]) root.classList.toggle(name, isWorking);
  $("#run > :last-child").textContent = isWorking ? "Rolling the dice…" : "Run";
  say(isWorking ? "Running. This takes a few seconds." : "");
  if (isWorking) workingTimer = setTimeout(showWorking, GIVE_UP_MS, false);
}

form.addEventListener("input", ({ target }) => {
  const isRetyped = target.inputMode === "none";
  if (!isRetyped) changed(target.matches("select") ? 0 : TYPING_MS);
});
// Enter would press Run, and leave the new line or the name behind.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(":is(.new-line, .saving) input")) return;
  event.preventDefault();
  $("button:not(.show)", event.target.closest("details")).click();
});

// A new line goes to the routine that was last worked on.
form.addEventListener("focusin", ({ target }) => {
  if (target.name === "routine" && $("#into")) $("#into").value = target.id.split("-")[1];
});
form.addEventListener("click", ({ target }) => {
  if (target.closest("[data-rules]")) changed();
  // On a phone, a list would open below the edge of the screen.
  const reveal = () => target.parentElement.scrollIntoView({ block: "nearest" });
  if (target.matches("summary")) requestAnimationFrame(reveal);
});
form.addEventListener("submit", (event) => {
  const address = event.submitter?.getAttribute("formaction");
  if (canSend && address?.startsWith(form.dataset.edit)) {
    event.preventDefault();
    press(event.submitter);
    return;
  }
  if (canSend && event.submitter?.name === "rewrite") {
    event.preventDefault();
    rewriteAndRun(event.submitter);
    return;
  }
  clearTimeout(typingTimer);
  latestRequest = null;
  keeping.showAddress();
  if (!address) showWorking(true);
});
addEventListener("pageshow", (event) => {
  if (event.persisted) showWorking(false);
  if (keeping.hasChanged()) changed(); // the browser has put back what the fields held
});

const draft = keeping.draftToRestore();
if (draft && draft !== keeping.fields()) openDraft(draft);
// A page that answered a POST takes an address, so that a reload sends nothing again.
else if ("posted" in form.dataset) {
  keeping.showAddress();
  $("#answer")?.scrollIntoView();
}
