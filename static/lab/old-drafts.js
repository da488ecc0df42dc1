// Version 1.3 kept the lab's drafts in the browser. Each text is offered until it is saved
// or forgotten.
import { $, all } from "../shared/page.js";
import { browserStorage } from "../shared/storage.js";

// A draft's `fields` are the form as a query. It `isOwn` if it has more than well-known routines.
const drafts = () => (browserStorage.get("lab") ?? []).filter((draft) => draft.isOwn);
const textsOf = ({ fields }) => new URLSearchParams(fields).getAll("routine");
const tidy = (text) => text.replaceAll("\r\n", "\n").trim();
const texts = () => new Set(drafts().flatMap(textsOf).map(tidy).filter(Boolean));

function forget(text) {
  const left = drafts().map((draft) => {
    const fields = new URLSearchParams(draft.fields);
    fields.delete("routine");
    for (const other of textsOf(draft)) if (tidy(other) !== text) fields.append("routine", other);
    return { ...draft, fields: `${fields}` };
  });
  browserStorage.set("lab", left);
}

function itemFor(text) {
  const item = $("#kept template").content.cloneNode(true);
  $("pre", item).textContent = text;
  $("[name=routine]", item).value = text;
  if (!text.startsWith("#")) $("[name=name]", item).value = `Draft: ${text.slice(0, 30)}`;
  $("[type=button]", item).onclick = () => {
    forget(text);
    show();
  };
  return item;
}

function show() {
  const items = Array.from(texts(), itemFor);
  $("#kept").hidden = !items.length;
  $("#kept ul").replaceChildren(...items);
}

// Saving leads to My routines, where a text that is listed needs no other copy.
for (const saved of all(".my-routines pre")) {
  if (texts().has(tidy(saved.textContent))) forget(tidy(saved.textContent));
}
$("main > :first-child").after($("#kept"));
show();
