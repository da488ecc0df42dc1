// What any page may use. Every page works without it, and it knows no rules.
// A form marked data-send is sent by fetch, and its answer replaces <main>.
// Other scripts import this one by the address in #page-script, which has its version.

const REST_MS = 400;
const SLOW_DOUBLE_PRESS_MS = 750;
const PATIENCE_MS = 15000;
const root = document.documentElement;
let restTimer;

export const $ = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => within.querySelectorAll(selector);
export const say = (text) => {
  $("#news").textContent = text;
};
export const isResting = () => root.classList.contains("resting");

// Where any of these is missing, the plain form takes over.
export const canSend = [
  window.fetch,
  window.AbortSignal?.timeout,
  window.DOMParser,
  window.SubmitEvent,
].every(Boolean);

// One press is one move: the controls rest whenever something new appears under them.
export function rest(milliseconds = REST_MS) {
  hold();
  restTimer = setTimeout(() => root.classList.remove("resting"), milliseconds);
}

function hold() {
  clearTimeout(restTimer);
  root.classList.add("resting");
}

// Resolves to the page, or to null for "204 No Content".
export async function load(address, options) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 204) return null;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (response.status >= 500 || !$("#news", page)) throw new Error(response.statusText);
  await Promise.all(Array.from(all("[rel=stylesheet]", page), addStyles));
  return page;
}

function addStyles(link) {
  if ($(`link[href="${link.getAttribute("href")}"]`)) return null;
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
}

export function show(page) {
  // The status region speaks the news, so the focused control must not repeat it.
  for (const element of all("[aria-describedby~=news]", page)) untie(element, "news");
  for (const { id } of all("details[id][open]")) page.getElementById(id)?.setAttribute("open", "");
  const [focused, scrolled] = [document.activeElement?.id, scrollY];
  document.title = page.title;
  $("main").replaceWith($("main", page));
  enhance();
  scrollTo(0, scrolled);
  ($("[autofocus]") ?? document.getElementById(focused))?.focus({ preventScroll: true });
  $(".alert")?.scrollIntoView({ block: "nearest" });
  say($("#news", page).textContent.trim());
  dispatchEvent(new Event("page:shown"));
}

// The alert goes into the form's data-alerts element, if it has one.
export function showFailure(form, text) {
  clearAlerts();
  const alert = Object.assign(document.createElement("p"), {
    className: "alert",
    textContent: text,
  });
  alert.setAttribute("role", "alert");
  ($("[data-alerts]", form) ?? form).prepend(alert);
  alert.scrollIntoView({ block: "nearest" });
}

export function clearAlerts() {
  for (const message of all("form .alert, form .notice")) message.remove();
  for (const field of all("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    untie(field, `${field.id}-error`);
  }
}

// Takes one id out of those that describe an element.
function untie(element, id) {
  const ids = element.getAttribute("aria-describedby")?.split(" ") ?? [];
  element.setAttribute("aria-describedby", ids.filter((other) => other !== id).join(" "));
}

async function send(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.set(button.name, button.value);
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  hold();
  try {
    show(
      await load(address, { method: "POST", body, headers: { Prefer: "return=representation" } }),
    );
  } catch {
    showFailure(
      form,
      "The server did not take that move, or its answer was lost. " +
        "Try again: it cannot roll twice.",
    );
  }
  rest();
}

function enhance() {
  for (const element of all("[data-scripted]")) element.hidden = false;
  const phrase = $("#phrase");
  if (phrase && !$(".alert")) {
    const words = crypto.getRandomValues(new Uint32Array(3));
    const random = Array.from(words, (word) => word.toString(36)).join("-");
    phrase.value ||= sessionStorage?.getItem(location.pathname) ?? random;
  }
}

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // Plain HTTP has no clipboard API, only the older command.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) say((button.textContent = "Copied"));
}

function ignoreWhileResting(event) {
  if (!isResting() || !event.target.closest("main")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", ignoreWhileResting, { capture: true });
addEventListener("submit", ignoreWhileResting, { capture: true });
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});
addEventListener("submit", (event) => {
  if (!canSend || !event.target.matches("[data-send]")) return;
  event.preventDefault();
  send(event.target, event.submitter);
});
addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
});
addEventListener("input", ({ target }) => {
  // A typed phrase outlasts a visit to another page.
  if (target.id === "phrase") sessionStorage?.setItem(location.pathname, target.value);
});
addEventListener("pageshow", (event) => event.persisted && rest());

root.classList.add("scripted");
// A page that comes quickly must also outlast a slow second press of the button that led to it.
rest(Math.max(REST_MS, SLOW_DOUBLE_PRESS_MS - performance.now()));
enhance();
