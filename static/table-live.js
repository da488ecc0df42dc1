// Keeps a casino table up to date with the other players' moves, by short polls.
// A held connection would tie up one of the server's few threads for each player.
const { $, all, say, canSend, isResting, load, rest, show } = await import(
  document.getElementById("page-script").src
);

const POLL_MS = 1000;
const QUIET_POLL_MS = 5000;
const QUIET_AFTER_MS = 120000;
const PATIENCE_MS = 5000;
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
  const options = { credentials: "omit", signal: AbortSignal.timeout(PATIENCE_MS) };
  const news = await fetch(`${address}/news?step=${step()}`, options);
  if (news.status === 204) return;
  const page = await load(address);
  // The player's own move may have overtaken this page, or be about to.
  if (!$("#play") || isResting()) return;
  if (!$("#play", page)) {
    show(page);
    rest();
  } else if (step(page) > step()) {
    update(page);
  }
}

function showConnection(works) {
  const notice = $("#connection");
  if (!notice || notice.hidden === works) return;
  notice.hidden = works;
  say(works ? "The connection is back." : notice.textContent);
}

// Changes the page in place, so that the focus, open disclosures and unsent chips all stay.
function update(page) {
  const sayings = () => Array.from(all("[data-say]"), (element) => element.dataset.say);
  const heard = sayings();
  const rolled = $("#play").dataset.thrown !== $("#play", page).dataset.thrown;
  const fields = Array.from(all("#play input:not([type])"));
  const unsent = new Map(
    fields.filter(isUnsent).map((field) => [field, [field.value, stands(field)]]),
  );
  if (!rolled) $("#alerts", page).replaceWith($("#alerts").cloneNode(true));
  for (const element of all("[data-scripted]", page)) element.hidden = false;
  for (const element of all("[autofocus]", page)) element.removeAttribute("aria-describedby");
  $("#share-address", page).hidden = $("#share-address").hidden;

  patch($("main"), $("main", page));
  for (const field of fields) {
    const keeps = unsent.has(field) && !field.disabled;
    field.value = keeps ? carriedOver(field, ...unsent.get(field)) : field.defaultValue;
  }
  document.title = page.title;
  const news = sayings().filter((text) => !heard.includes(text));
  if (news.length) say(news.join(". "));
  if (rolled) rest();
  dispatchEvent(new CustomEvent("table:updated", { detail: { rolled } }));
  settle();
}

function carriedOver(field, value, stood) {
  if (stood === stands(field)) return value;
  // The roll took the bet that these chips were added to, so only they are left.
  const total = Number(stands(field)) + Number(value) - Number(stood);
  return total > 0 ? total : field.defaultValue;
}

// Makes `old` like `fresh`, keeping each element that has the same tag and id in both.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue;
    if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    else old.removeAttribute(name);
  }
  const spare = new Set(old.children);
  const wanted = Array.from(fresh.childNodes, (node) => {
    const twin = [...spare].find((one) => one.tagName === node.tagName && one.id === node.id);
    if (!twin) return node;
    spare.delete(twin);
    patch(twin, node);
    return twin;
  });
  for (const node of Array.from(old.childNodes)) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, place) => {
    if (old.childNodes[place] !== node) old.insertBefore(node, old.childNodes[place] ?? null);
  });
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
  rest(); // the chips above it have moved
}

addEventListener("click", ({ target }) => {
  lastActive = Date.now();
  // It rejects if the player thinks again, which needs no answer.
  if (target.id === "share-address") navigator.share({ url: $("#address").value }).catch(() => {});
});
addEventListener("page:shown", settle);
settle();

if (canSend) {
  document.documentElement.classList.add("live");
  addEventListener("visibilitychange", () => pollAfter(0));
  addEventListener("page:shown", () => pollAfter(POLL_MS));
  pollAfter(POLL_MS);
}
