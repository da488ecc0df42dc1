// What has been typed in the lab, kept in this browser, the latest first. A draft is
// { fields, isOwn, address }: the form as a query, whether it has text that could not be picked
// again, and what the address bar held when it was saved.
import { browserStorage } from "../shared/storage.js";

const MOST = 10;

export const textsOf = (fields) => new URLSearchParams(fields).getAll("routine");
export const sameTexts = (a, b) => JSON.stringify(textsOf(a)) === JSON.stringify(textsOf(b));
export const drafts = () => browserStorage.get("lab") ?? [];

// A draft replaces only the one that it was edited from. So a link, or another tab, loses nothing.
export function keep(draft, editedFrom) {
  const stays = ({ fields, isOwn }) =>
    isOwn && !sameTexts(fields, editedFrom) && !sameTexts(fields, draft.fields);
  browserStorage.set("lab", [draft, ...drafts().filter(stays)].slice(0, MOST));
}

export function forget({ fields }) {
  const others = drafts().filter((draft) => !sameTexts(draft.fields, fields));
  browserStorage.set("lab", others);
}
