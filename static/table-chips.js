// Placing chips on the casino table. It only fills in the form's fields, and knows no rules:
// each field carries its unit and its limits, and the server works out the preview.
import { $, all, clearAlerts, say } from "./page.js";

const TAKE_DOWN = 0;
const COLOURS = [5000, 1000, 500, 100, 25, 10, 5, 1]; // the chips in felt.css
const TIP_MS = 3000;
let chip = 10;
let lastChip = chip;
let showsMore = false;
let undoable = []; // for each change, the fields that it touched and what they held
let held = []; // chips that were still unsent when the player held the dice
let previews = 0;
let tipTimer;

const openFields = () => Array.from(all(".spot input:enabled"));
const amount = (field) => parseInt(field.value.replace(/[$,\s]/g, ""), 10) || 0;
const limit = (field, name) => Number(field.dataset[name]);
const isUnsent = (field) => field.value !== field.dataset.stands;
const label = (field) => field.getAttribute("aria-label");

function rail() {
  const staked = Array.from(all(".spot input"), amount).reduce((sum, one) => sum + one, 0);
  return Number($("#play").dataset.bankroll) - staked;
}

// Raises a bet towards `total`, as far as its limit and the rail allow.
function raise(field, total) {
  const unit = limit(field, "unit");
  const room = Math.min(limit(field, "most") - amount(field), rail());
  const added = Math.min(total - amount(field), Math.floor(room / unit) * unit);
  if (added > 0) field.value = amount(field) + added;
}

function takeDown(field) {
  field.value = limit(field, "least") || "";
  const odds = document.getElementById(field.dataset.oddsSpot);
  if (odds) odds.value = "";
}

// Makes one undoable change, and says what it came to.
function change(edit, reason) {
  const before = openFields().map((field) => [field, field.value]);
  edit();
  const touched = before.filter(([field, value]) => field.value !== value);
  if (!touched.length) return tip(reason);
  undoable.push(touched);
  changed(touched);
}

function changed(touched) {
  say(touched.map(([field]) => `${label(field)}: $${amount(field)}`).join(", "));
  $("#tip").textContent = "";
  edited();
}

function edited() {
  clearAlerts();
  paint();
  preview();
}

function tip(text) {
  say(text);
  showTip(text);
}

function showTip(text) {
  $("#tip").textContent = text;
  clearTimeout(tipTimer);
  tipTimer = setTimeout(() => $("#tip")?.replaceChildren(), TIP_MS);
}

function tap(spot) {
  const field = $("input", spot);
  if (field.disabled) return tip(spot.title);
  if (chip === TAKE_DOWN) return change(() => takeDown(field), `${label(field)} has no bet.`);
  const unit = limit(field, "unit");
  const reason =
    amount(field) + unit > limit(field, "most")
      ? `${label(field)} can hold at most $${limit(field, "most").toLocaleString("en")}.`
      : "There is not enough left on your rail.";
  change(() => raise(field, amount(field) + Math.ceil(chip / unit) * unit), reason);
}

// Odds are left alone while the bet in front of them is being changed.
function oddsFields() {
  const changing = openFields()
    .filter(isUnsent)
    .map((field) => field.dataset.oddsSpot);
  return openFields().filter((field) => "odds" in field.dataset && !changing.includes(field.id));
}

const shortOf = (name) => (field) =>
  amount(field) < Math.min(limit(field, name), limit(field, "most"));
const raiseTo = (name) => (field) => raise(field, limit(field, name));

const BUTTONS = {
  full: () => change(() => oddsFields().forEach(raiseTo("most")), "There are no odds to add now."),
  same: () =>
    change(() => openFields().forEach(raiseTo("again")), "There is no bet to put back now."),
  undo() {
    const touched = undoable.pop();
    if (!touched) return tip("There is nothing to undo.");
    for (const [field, value] of touched) if (!field.disabled) field.value = value;
    changed(touched);
  },
};

function paint() {
  if (!$("#rack")) return;
  for (const button of all("[data-chip]"))
    button.setAttribute("aria-pressed", limit(button, "chip") === chip);
  for (const field of openFields()) {
    field.className = `chip-${COLOURS.find((size) => size <= amount(field)) ?? 1}`;
    field.classList.toggle("long", field.value.length > 3);
    field.classList.toggle("unsent", isUnsent(field));
  }
  $(".ready")?.classList.toggle("primary", openFields().some(isUnsent));
  for (const tag of all(".off")) tag.hidden = $("#working").checked;
  $("#undo").setAttribute("aria-disabled", !undoable.length);
  $("#full").setAttribute("aria-disabled", !oddsFields().some(shortOf("most")));
  $("#same").setAttribute("aria-disabled", !openFields().some(shortOf("again")));
}

async function preview() {
  const asked = ++previews;
  const query = new URLSearchParams(openFields().map((field) => [field.name, field.value]));
  if ($("#working").checked) query.set("working", "on");
  $("#preview").classList.add("stale");
  const response = await fetch(`${$("#play").dataset.address}/preview?${query}`).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => "") : "";
  if (asked !== previews) return;
  const parts = new DOMParser().parseFromString(text, "text/html");
  if (text) {
    for (const id of ["#rail", "#preview"]) $(id).replaceWith($(id, parts));
  } else {
    const reason = document.createElement("p");
    reason.textContent = "This could not be worked out just now.";
    $("#preview").replaceChildren($("#preview h2"), reason);
    $("#preview").classList.remove("stale");
    $("#rail").textContent = "";
  }
}

// A bet on a number shares its box with its odds, and is too small a target by itself.
function spotAt(target) {
  const box = target.closest(".box, .behind");
  if (!box) return target.closest(".spot");
  const odds = $(".odds:not(.closed)", box);
  if (!odds) return document.getElementById(`spot-${box.dataset.spot}`);
  return chip === TAKE_DOWN && !amount($("input", odds)) ? $(".flat", box) : odds;
}

// A tap adds a chip, so it must not also bring up the keyboard.
addEventListener("mousedown", (event) => {
  if ($("#rack") && spotAt(event.target)) event.preventDefault();
});

addEventListener("click", (event) => {
  if (!$("#rack")) return;
  const spot = spotAt(event.target);
  const button = event.target.closest("button");
  if (spot) {
    event.preventDefault();
    tap(spot);
  } else if (button?.dataset.chip) {
    chip = limit(button, "chip");
    lastChip = chip || lastChip;
    paint();
  } else {
    BUTTONS[button?.id]?.();
  }
});

addEventListener("input", ({ target }) => {
  if (target.id === "more") showsMore = target.checked;
  if (target.closest(".spot, #working")) edited();
});

addEventListener("submit", ({ submitter }) => {
  held =
    submitter?.id === "hold"
      ? openFields()
          .filter(isUnsent)
          .map((field) => field.cloneNode())
      : [];
});

addEventListener("page:updated", ({ detail }) => {
  if (detail.cause !== "move") return;
  [chip, undoable] = [lastChip, []];
  previews++; // an answer on its way is for the felt as it was
  if ($("#more")) $("#more").checked = showsMore;
  for (const old of held) {
    const field = document.getElementById(old.id);
    if (field?.dataset.stands === old.dataset.stands) field.value = old.value;
  }
  paint();
  // Roll can be pressed from far down the page, and so can Cash out.
  if (!$(".alert") && ($(".fresh") || !$("#rack"))) scrollTo(0, 0);
  $(".felt [aria-invalid]:focus")?.scrollIntoView({ block: "nearest" });
  if (held.length && $("#preview")) preview();
});

addEventListener("table:updated", ({ detail }) => {
  if (detail.rolled) undoable = []; // the roll may have taken what Undo would put back
  previews++;
  paint();
  if (detail.rolled && openFields().some(isUnsent))
    showTip("Chips that you had not sent missed that roll.");
  const working = $("#working");
  if (openFields().some(isUnsent) || working?.checked !== working?.defaultChecked) preview();
});

paint();
