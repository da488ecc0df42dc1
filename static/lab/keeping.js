// Keeps what the form holds in the browser and in the address bar, and brings it back.
import { $, all } from "../shared/page.js";
import { drafts, forget, keep, sameTexts, textsOf } from "./drafts.js";

const form = $(".bench");
const controls = () => all("[name=routine], .table-terms :is(input, select)", form);
const query = (read) => `${new URLSearchParams(controls().map((one) => [one.name, read(one)]))}`;
const served = (one) => one.defaultValue ?? $("[selected]", one).value;
const arrivedWith = query(served);
const arrivedAt = location.search && location.pathname + location.search;
const answerLink = $("#address")?.value;
let saved = arrivedWith;

export const fields = () => query((one) => one.value);
export const hasChanged = () => fields() !== saved;

export function save() {
  const isTyped = all("textarea").some((one) => one.value.trim() && one.value !== served(one));
  const isOwn = isTyped || "own" in form.dataset;
  keep({ fields: fields(), isOwn, address: location.href }, saved);
  saved = fields();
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

// The draft that this page should show in place of what the server sent, if any.
export function draftToRestore() {
  if (!("unasked" in form.dataset)) {
    // The last keys before a reload may not have reached the address.
    return arrivedAt && drafts().find(({ address }) => address === location.href)?.fields;
  }
  if (!drafts().length) return null;
  const latest = new URLSearchParams(drafts()[0].fields);
  for (const [name, value] of new URLSearchParams(location.search)) latest.set(name, value);
  return `${latest}`;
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

export function listOtherDrafts(open) {
  const others = drafts().filter((draft) => draft.isOwn && !sameTexts(draft.fields, fields()));
  $("#kept").hidden = !others.length;
  $("#kept ul").replaceChildren(...others.map((draft) => itemFor(draft, open)));
}

function itemFor(draft, open) {
  const item = $("#kept template").content.cloneNode(true);
  const [opener, forgetter] = all("button", item);
  $("code", item).textContent = textsOf(draft.fields).join("\n").trim().replaceAll("\n", " / ");
  opener.onclick = () => open(draft.fields);
  forgetter.onclick = () => {
    forget(draft);
    listOtherDrafts(open);
  };
  return item;
}
