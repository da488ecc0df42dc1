// Keeps what the form holds in this tab and in the address bar, and brings it back after a reload.
import { $, all } from "../shared/page.js";
import { tabStorage } from "../shared/storage.js";

const form = $(".bench");
const controls = () => all("[name=routine], .table-terms :is(input, select, textarea)", form);
const query = (read) => `${new URLSearchParams(controls().map((one) => [one.name, read(one)]))}`;
const served = (one) => one.defaultValue ?? $("[selected]", one).value;
const arrivedWith = query(served);
const arrivedAt = location.search && location.pathname + location.search;
const answerLink = $("#address")?.value;
let saved = arrivedWith;

export const fields = () => query((one) => one.value);
export const hasChanged = () => fields() !== saved;

export function save() {
  saved = fields();
  tabStorage.set("lab", { fields: saved, address: location.href });
  markAnswer();
}

// Safari allows only a few calls a second, so this cannot follow every key.
export function showAddress() {
  const address = (fields() === arrivedWith && arrivedAt) || linkTo(form.dataset.show);
  history.replaceState(null, "", address || form.dataset.show);
  save();
}

function linkTo(path) {
  const address = `${path}?${fields()}`;
  return address.length <= form.dataset.longestLink ? address : "";
}

function markAnswer() {
  if (!$("#out-of-date")) return;
  const isCurrent = fields() === arrivedWith;
  const address = linkTo(form.dataset.answer);
  const link = isCurrent ? answerLink : address && `${location.origin}${address}#answer`;
  $("#out-of-date").hidden = isCurrent;
  $("#address").value = link;
  $("[data-copy]").textContent = "Copy";
  $("#link").hidden = !link;
  $("#no-link").hidden = Boolean(link);
}

// The last keys before a reload may not have reached the address, and a long text never does.
export function draftToRestore() {
  const draft = tabStorage.get("lab");
  return draft?.address === location.href ? draft.fields : null;
}

// Fills in the fields that the page has. The server draws any others.
export function fillIn(wanted) {
  const values = new URLSearchParams(wanted);
  const texts = values.getAll("routine");
  for (const one of controls()) {
    one.value = (one.name === "routine" ? texts.shift() : values.get(one.name)) ?? "";
  }
  saved = fields();
}
