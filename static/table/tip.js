// The dealer's note at the head of the felt.
import { $, say } from "../shared/page.js";

let timer;

// One that `stays` is there until the player's next action.
export function tip(text, { stays = false } = {}) {
  const note = $("#tip");
  if (!note) return;
  note.textContent = text;
  note.hidden = !text;
  note.classList.toggle("refused", stays);
  clearTimeout(timer);
  if (!text) return;
  say(text);
  if (!stays) timer = setTimeout(() => tip(""), 2000 + 45 * text.length); // long enough to read
}
