// Makes part of the page like a fresh copy of it, in place, so that the focus, the scroll and
// whatever is open all stay. An element is kept if the copy has one in the same parent with the
// same id or, lacking an id, the same tag, name and first class. So a new id makes a new element.
// An element marked data-keep belongs to a script, and is left alone while its parent stays.

const FIELDS = "input[name]:not([type=hidden]), textarea[name], select[name] option";

// What each field holds now, for `patch` to compare with later.
export function snapshot(part) {
  const fields = Array.from(part.querySelectorAll(FIELDS));
  return new Map(fields.map((field) => [field, field[properties(field).now]]));
}

// Fields take their fresh values, except those that the player has changed: since the snapshot
// `sent` if there is one, and otherwise from what the server gave them.
export function patch(old, fresh, sent) {
  const before = snapshot(old);
  const isEdited = (field) => before.get(field) !== (sent?.get(field) ?? served(field));
  const edited = new Set(Array.from(before.keys()).filter(isEdited));
  patchElement(old, fresh);
  for (const field of before.keys()) {
    if (field.closest("[data-keep]")) continue;
    const value = edited.has(field) && !field.disabled ? before.get(field) : served(field);
    const { now } = properties(field);
    if (field[now] !== value) field[now] = value;
    // The player may be about to type here. Unless it is selected, 25 would join a new 10 as 2510.
    if (field === document.activeElement && value !== before.get(field)) field.select?.();
  }
}

function properties(field) {
  if (field.matches("option")) return { now: "selected", served: "defaultSelected" };
  if (field.matches("[type=checkbox], [type=radio]")) {
    return { now: "checked", served: "defaultChecked" };
  }
  return { now: "value", served: "defaultValue" };
}

const served = (field) => field[properties(field).served];
const isKept = (node) => node.dataset?.keep !== undefined;
const key = (element) =>
  `${element.tagName} ${element.id || [element.getAttribute("name"), element.classList[0]]}`;

function patchElement(old, fresh) {
  if (isKept(old) || old.isEqualNode(fresh)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

function patchChildren(old, fresh) {
  const spare = Array.from(old.children);
  const wanted = Array.from(fresh.childNodes, (node) => {
    const place = node.tagName ? spare.findIndex((one) => key(one) === key(node)) : -1;
    if (place < 0) return document.importNode(node, true);
    const [twin] = spare.splice(place, 1);
    patchElement(twin, node);
    return twin;
  });
  for (const node of Array.from(old.childNodes)) {
    if (!wanted.includes(node) && !isKept(node)) node.remove();
  }
  // Moving an element would take its focus, so only what is out of place is inserted.
  let next = old.firstChild;
  for (const node of wanted) {
    while (spare.includes(next)) next = next.nextSibling;
    if (node === next) next = next.nextSibling;
    else old.insertBefore(node, next);
  }
}
