// The changes that the player has made and the server has not yet taken: a total for each spot
// touched, with the stake that it was made against, and perhaps a bets-mode. They are totals, so no
// retry can add one twice. After a roll, the server says what is left of each.
// Each move is numbered, and a page says which was taken last; only that settles a change.
import { tabStorage } from "../shared/storage.js";

const table = document.querySelector("#play").dataset;
const key = `${table.address} unsent`;
const saved = tabStorage.get(key);
const changes = new Map(saved?.changes); // { total, against }, by the name of the field
let thrown = saved?.thrown ?? table.thrown; // the rolls that had been thrown when they were made
let unanswered = saved?.unanswered ?? []; // { tab, number, values } of moves that may yet be taken
let undoable = []; // for each tap or call, the [name, total] that its spots had held
// A duplicated tab inherits its storage, so a page load numbers its moves under a new name,
// unless they must overtake one that is still on its way.
const tab = unanswered.at(-1)?.tab ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
let moves = unanswered.at(-1)?.number ?? 0;

export const names = () => Array.from(changes.keys());
export const total = (name) => changes.get(name)?.total;
export const isBehind = (page) => page.thrown !== thrown;

// With no total, the change is forgotten.
export function set(name, total, against) {
  if (total === undefined) changes.delete(name);
  else changes.set(name, { against, ...changes.get(name), total });
  save();
}

// The fields that tell the server what the totals were made against.
export function basis() {
  const known = Array.from(changes).filter(([name, { against }]) => against && !isInDoubt(name));
  const against = new URLSearchParams(known.map(([name, { against }]) => [name, against]));
  return Object.entries({ thrown, against: String(against) });
}

// Notes that a move carries these values, and gives the name that it is to be sent under.
export function sending(values) {
  moves += 1;
  unanswered.push({ tab, number: moves, values });
  undoable = [];
  save();
  return `${tab}-${moves}`;
}

// While a move that names a spot may still arrive, the spot's present total proves nothing.
export const isInDoubt = (name) =>
  unanswered.some((move) => move.values.some(([other]) => other === name));

// `page.taken` lists the last move that the server took from each tab.
const lastTaken = (page, move) =>
  Number(new Map(page.taken.split(" ").map((one) => one.split("-"))).get(move.tab) ?? 0);
const valuesTaken = (page) =>
  new Map(unanswered.flatMap((move) => (lastTaken(page, move) === move.number ? move.values : [])));

// The changes of which a page from a later roll says nothing, since it was asked for without them.
export function unknownTo(page, left) {
  if (!isBehind(page)) return [];
  const taken = valuesTaken(page);
  return names().filter((name) => ![taken.get(name), left[name]?.[0]].includes(total(name)));
}

// Drops the changes that the page's moves have made.
export function settle(page) {
  for (const [name, sent] of valuesTaken(page)) {
    if (total(name) === sent) changes.delete(name);
    else if (changes.has(name)) changes.get(name).against = sent;
  }
  // The server refuses a move that a later move or a roll has overtaken.
  unanswered = unanswered.filter((move) => !isBehind(page) && move.number > lastTaken(page, move));
  save();
}

// Moves on to the page's roll. `left(name)` is what is left of a total, if anything.
// `earlier(name, total)` is what is left of a total that Undo would put back.
export function catchUp(page, left, earlier) {
  const isLeft = (name) => changes.has(name) && left(name) !== undefined;
  undoable = undoable
    .map((step) => step.filter(([name]) => isLeft(name)))
    .filter((step) => step.length)
    .map((step) => step.map(([name, before]) => [name, earlier(name, before)]));
  for (const name of names()) {
    if (!isLeft(name)) changes.delete(name);
    else if (left(name) !== total(name)) changes.set(name, { total: left(name) });
  }
  thrown = page.thrown;
  save();
}

export const noteForUndo = (before) => undoable.push(before);
export const lastForUndo = () => undoable.pop();
export const canUndo = () => undoable.length > 0;

function save() {
  tabStorage.set(key, { changes: Array.from(changes), thrown, unanswered: unanswered.slice(-8) });
}
