// `play(name)` makes one of the sounds below, with its vibration, and ignores any other name.
// It is silent until the player presses `sound_toggle()`, from templates/parts/controls.html.
import { all } from "./page.js";
import { browserStorage } from "./storage.js";

// A click is a moment in seconds. The notes are in hertz, and follow one another.
const SOUNDS = {
  throw: { clicks: [0, 0.05, 0.21, 0.25, 0.4, 0.47, 0.53], pitch: 1700, buzz: 15 },
  chip: { clicks: [0, 0.045], pitch: 3800, buzz: 8 },
  win: { notes: [659, 988], buzz: 40 },
  "big-win": { notes: [523, 659, 784, 1047, 784, 1047, 1319], buzz: [50, 40, 50, 40, 140] },
  "point-made": { notes: [523, 659, 784, 1047], buzz: [40, 40, 90] },
  lose: { notes: [247, 196], buzz: 25 },
  "seven-out": { notes: [294, 247, 208, 147], buzz: 220 },
  "your-move": { notes: [880, 1175, 880, 1175], buzz: [90, 70, 90] },
};
const NOTE_SECONDS = 0.1;
let isOn = browserStorage.get("sound") === true;
let audio;

export function play(name) {
  if (!isOn || !audio || !SOUNDS[name]) return;
  const { clicks = [], notes = [], pitch, buzz } = SOUNDS[name];
  navigator.vibrate?.(buzz);
  for (const moment of clicks) tone(pitch * (0.8 + Math.random() * 0.4), moment, 0.03);
  for (const [place, note] of notes.entries()) tone(note, place * NOTE_SECONDS, 0.4);
}

function tone(frequency, delay, seconds) {
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + seconds);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(start + seconds);
}

function showToggles() {
  for (const toggle of all(".sound")) toggle.setAttribute("aria-pressed", isOn);
}

// WebKit lets sound start, or start again after an interruption, only during a tap or a key press.
function start() {
  if (!isOn) return;
  audio ??= new AudioContext();
  audio.resume();
}

function readChoice() {
  isOn = browserStorage.get("sound") === true;
  showToggles();
}

for (const type of ["click", "keydown"]) addEventListener(type, start, { capture: true });
addEventListener("click", ({ target }) => {
  if (!target.closest(".sound")) return;
  isOn = !isOn;
  browserStorage.set("sound", isOn);
  showToggles();
  start();
  play("chip");
});
addEventListener("storage", readChoice); // another tab has changed it
addEventListener("pageshow", readChoice);
addEventListener("page:updated", showToggles);
showToggles();
