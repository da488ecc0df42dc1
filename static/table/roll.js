// A roll as an event: the call to the dice, the throw, the sounds, and what crosses the felt.
// The page says what happened, and is right without any of this.
import { $, all } from "../shared/page.js";
import { play } from "../shared/sound.js";
import { countFrom, followRolls } from "../shared/throw.js";

const TRAVEL_MS = 450;
const ROLL_SOUND_MS = 900;
let wasAwaited = false;
let wasChosen = false; // chosen dice do not tumble, so that a list can be tapped in quickly
let before = null; // where things stood, while a new roll is being shown

const thrown = (page) => Number($("#play", page)?.dataset.thrown);
const isNewRoll = (page) => thrown(page) > thrown(document);
const isAwaited = () => Boolean($("[data-awaited]"));
const place = (selector) => $(selector)?.getBoundingClientRect();

function travel(element, from) {
  if (!element || !from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const to = element.getBoundingClientRect();
  const start = { translate: `${from.left - to.left}px ${from.top - to.top}px`, offset: 0 };
  element.animate([start], { duration: TRAVEL_MS, easing: "ease-in-out" });
}

followRolls({
  dice: () => $(".stage .dice"),
  throws: (submitter) => submitter?.matches("[data-throws]"),
  // The last roll of all arrives on the result page.
  rolled: (page) =>
    !wasChosen && (isNewRoll(page) || !$("#play", page)) && $(".stage") && $(".thrown .dice", page),
});

addEventListener("move:sending", ({ detail }) => {
  wasChosen = detail.submitter?.name === "faces";
});

addEventListener("page:updating", ({ detail: { page } }) => {
  wasAwaited = isAwaited();
  before = isNewRoll(page) && {
    puck: place(".puck"),
    come: place("#spot-come .pile"),
    "dont-come": place("#spot-dont-come .pile"),
    bankroll: $("#bankroll")?.textContent,
  };
});

addEventListener("page:updated", ({ detail: { cause } }) => {
  if (cause === "poll" && (before || !wasAwaited)) {
    setTimeout(() => isAwaited() && play("your-move"), before ? ROLL_SOUND_MS : 0);
  }
  if (!before) return;
  play($(".stage").dataset.mood);
  travel($(".puck"), before.puck);
  for (const spot of all("[data-from]")) travel($(".pile", spot), before[spot.dataset.from]);
  countFrom($("#bankroll"), before.bankroll);
});
