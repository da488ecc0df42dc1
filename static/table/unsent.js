// What the player has asked for and the server has not yet taken: a total for each spot touched,
// and perhaps a bets-mode. They are totals, never differences, so no retry can add one twice.
// Each move is numbered, and a page says which was taken last; only that settles a request.
import { tabStorage } from "../shared/storage.js";

const key = `${document.querySelector("#play").dataset.address} unsent`;
const saved = tabStorage.get(key);
// A duplicated tab inherits its storage, so each page load numbers its moves under a new name.
const tab = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
const unsent = new Map(saved?.unsent);
let unanswered = saved?.unanswered ?? []; // { tab, number, values } of moves that may yet be taken
let moves = 0;

export const totals = () => new Map(unsent);

export function set(name, value) {
  unsent.set(name, value);
  save();
}

export function forget(name) {
  unsent.delete(name);
  save();
}

// Notes that a move carries these values, and gives the name that it is to be sent under.
export function sending(values) {
  moves += 1;
  unanswered.push({ tab, number: moves, values: Array.from(values) });
  save();
  return `${tab}-${moves}`;
}

// `taken` lists the last move that the server took from each tab.
// Returns the [name, value] pairs of those that were sent from here.
export function settle(taken) {
  const last = new Map(taken.split(" ").map((move) => move.split("-")));
  const made = unanswered.filter((move) => Number(last.get(move.tab)) === move.number);
  const values = made.flatMap((move) => move.values);
  for (const [name, value] of values) {
    if (unsent.get(name) === value) unsent.delete(name);
  }
  // The server refuses a move that a later one has overtaken.
  unanswered = unanswered.filter((move) => move.number > Number(last.get(move.tab) ?? 0));
  save();
  return values;
}

// While a move that names a spot may still arrive, the spot's present total proves nothing.
export const isInDoubt = (name) =>
  unanswered.some((move) => move.values.some(([other]) => other === name));

function save() {
  tabStorage.set(key, { unsent: Array.from(unsent), unanswered: unanswered.slice(-8) });
}
