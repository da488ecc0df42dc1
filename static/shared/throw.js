// Throws the dice across the felt, from the press until they land on the server's faces.
// The page is patched only then, so it tells nothing early. With reduced motion nothing moves.
//
//   followRolls({
//     dice: () => ...,             the .dice element on this page, inside a .felt
//     throws: (submitter) => ...,  whether that button is likely to throw the dice
//     rolled: (page) => ...,       the .dice of an answer or a poll, if it has a new roll
//   })
//
// The root has the class "throwing" meanwhile. `countFrom(element, text)` counts an amount.
import { all } from "./page.js";
import { play } from "./sound.js";

const FLIGHT_MS = 420;
const SETTLE_MS = 180;
const FACE_MS = 70;
const COUNT_MS = 500;
const [ONE, TWO, FOUR] = ["M2 2h.01", "M3 1h.01M1 3h.01", "M1 1h.01M3 1h.01M1 3h.01M3 3h.01"];
const FACES = [ONE, FOUR, TWO, FOUR + ONE, TWO + ONE, `${FOUR}M1 2h.01M3 2h.01`];

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
const facesOf = (dice) => all("path", dice).map((pips) => pips.getAttribute("d"));

export function followRolls({ dice, throws, rolled }) {
  let flight;
  let landedAt;
  const putBack = () => {
    flight?.putBack();
    flight = null;
  };
  addEventListener("move:sending", ({ detail }) => {
    if (throws(detail.submitter)) flight = throwDice(dice());
  });
  addEventListener("move:failed", putBack);
  addEventListener("page:updating", ({ detail }) => {
    const fresh = rolled(detail.page);
    if (!fresh) return putBack();
    landedAt = dice()?.getBoundingClientRect();
    detail.waitFor((flight ?? throwDice(dice())).land(facesOf(fresh)));
    flight = null;
  });
  addEventListener("page:updated", () => {
    if (landedAt && dice() && !isStill()) slide(dice(), landedAt);
    landedAt = null;
  });
}

// The dice tumble until `land(faces)`, which gives a promise, or `putBack()`.
function throwDice(dice) {
  play("throw");
  if (!dice || isStill()) return { land: async () => {}, putBack() {} };
  const oldFaces = facesOf(dice);
  const show = (faces) => {
    for (const [n, pips] of all("path", dice).entries()) pips.setAttribute("d", faces[n]);
  };
  let turns = Math.floor(Math.random() * 6);
  const tumble = () => show([FACES[++turns % 6], FACES[(turns * 5 + 2) % 6]]);
  const tumbling = setInterval(tumble, FACE_MS);
  const motions = all("svg", dice).flatMap(fly);
  const flown = new Promise((resolve) => setTimeout(resolve, FLIGHT_MS));
  document.documentElement.classList.add("throwing");

  function stop(faces) {
    clearInterval(tumbling);
    for (const motion of motions) motion.cancel();
    show(faces);
  }
  const finish = () => document.documentElement.classList.remove("throwing");
  return {
    async land(faces) {
      await flown;
      stop(faces);
      const from = { translate: "0.3em 0.1em", transform: "rotate(140deg)", offset: 0 };
      for (const die of all("svg", dice))
        die.animate([from], { duration: SETTLE_MS, easing: "ease-out" });
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      finish();
    },
    putBack() {
      stop(oldFaces);
      finish();
    },
  };
}

// From the near right corner of the felt to the far wall, and back toward the die's own place.
function fly(die, n) {
  const felt = die.closest(".felt").getBoundingClientRect();
  const { left, top, width } = die.getBoundingClientRect();
  const at = (across, down) =>
    `${felt.left + (felt.width - width * 1.3) * across - left}px ` +
    `${felt.top + (felt.height - width * 1.3) * down - top}px`;
  const path = [
    { translate: at(0.95 - n * 0.15, 0.95), scale: 1.25 },
    { translate: at(0.35 + n * 0.2 + Math.random() * 0.1, 0.04), scale: 0.85, offset: 0.6 },
    { translate: "0.3em 0.1em", scale: 1 },
  ];
  return [
    die.animate(path, { duration: FLIGHT_MS, fill: "forwards" }),
    die.animate({ transform: "rotate(-1turn)" }, { duration: 280 + n * 70, iterations: Infinity }),
  ];
}

// The new page may keep its dice somewhere else.
function slide(dice, from) {
  const to = dice.getBoundingClientRect();
  if (!to.width || !from.width) return;
  const across = from.left + from.width / 2 - to.left - to.width / 2;
  const down = from.top + from.height / 2 - to.top - to.height / 2;
  const start = { translate: `${across}px ${down}px`, scale: from.width / to.width, offset: 0 };
  dice.animate([start], { duration: SETTLE_MS, easing: "ease-out" });
}

// Counts from an earlier text, such as "-$1,250", up or down to the amount that the element holds.
export function countFrom(element, earlier) {
  const text = element?.firstChild;
  if (!text || !earlier || earlier === text.data || isStill()) return;
  const last = text.data;
  const [from, to] = [earlier, last].map((amount) => Number(amount.replace(/[^-\d.]/g, "")));
  const began = performance.now();
  (function count() {
    const share = (performance.now() - began) / COUNT_MS;
    const dollars = Math.round(from + (to - from) * share);
    const shown = `${dollars < 0 ? "-" : ""}$${Math.abs(dollars).toLocaleString("en")}`;
    text.data = share < 1 ? shown : last;
    if (share < 1) requestAnimationFrame(count);
  })();
}
