// The start-up script is the files of this folder, in name order, in one block.
// It runs before the page is drawn, and holds no bowling rule.

const { wasm: wasmURL, version } = document.currentScript.dataset;
const html = document.documentElement;

// What Go may call, through package app/device.
const pinfall = (window.pinfall = {});

// The download is the longest part of a first visit, so it starts first.
const firstDownload = fetch(wasmURL);

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

// With site data blocked, merely naming localStorage throws, and go-app cannot
// start. The stand-in forgets everything on reload, and says so in isStandIn.
for (const name of ["localStorage", "sessionStorage"]) {
  try {
    window[name].getItem("");
  } catch {
    const items = new Map();
    const standIn = Object.create({
      isStandIn: true,
      get length() { return items.size; },
      key: (i) => [...items.keys()][i] ?? null,
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, String(value)),
      removeItem: (key) => void items.delete(key),
      clear: () => items.clear(),
    });
    Object.defineProperty(window, name, { value: standIn, configurable: true });
  }
}

// notify shows a message with one button, after the element that go-app owns.
async function notify(message, label, action) {
  await parsed;
  dismissNotice();
  const notice = Object.assign(document.createElement("div"), { id: "boot-notice", className: "boot-notice" });
  const text = Object.assign(document.createElement("p"), { textContent: message });
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: action });
  notice.setAttribute("role", "alert");
  notice.append(text, button);
  document.body.append(notice);
  button.focus();
}

function dismissNotice() {
  document.getElementById("boot-notice")?.remove();
}
