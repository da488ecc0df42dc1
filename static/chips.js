// `drawStack(element, dollars, isUnsent)` fills an element with a pile of chips, or empties it
// for 0. The markup is that of `stack` in templates/parts/chips.html.

const DENOMINATIONS = [5000, 1000, 500, 100, 25, 5, 1];
const TALLEST = 5;

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function drawStack(element, dollars, isUnsent = false) {
  if (!(dollars > 0)) return element.replaceChildren();
  const stack = create("span", { className: isUnsent ? "stack unsent" : "stack" });
  let left = Math.max(dollars, 1);
  while (left >= 1 && stack.children.length < TALLEST) {
    const chip = DENOMINATIONS.find((size) => size <= left);
    stack.append(create("i", { className: `chip-${chip}` }));
    left -= chip;
  }
  const minimumFractionDigits = Number.isInteger(dollars) ? 0 : 2;
  stack.append(
    create("b", { textContent: dollars.toLocaleString("en", { minimumFractionDigits }) }),
  );
  element.replaceChildren(stack);
}
