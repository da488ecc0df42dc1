// Values that a page remembers: `tabStorage` for this tab, and `browserStorage` for this browser.
// `get(key)` gives what `set(key, value)` stored, or null. A value is anything that JSON holds.
// A browser may refuse storage, and then nothing is remembered.

function storage(name) {
  return {
    get(key) {
      try {
        return JSON.parse(window[name].getItem(key));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        window[name].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}

export const tabStorage = storage("sessionStorage");
export const browserStorage = storage("localStorage");
