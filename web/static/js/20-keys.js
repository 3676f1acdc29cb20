// Until Go runs, keys pressed on a first visit wait in a queue. A returning
// bowler's would land in a game that is not on screen, so they are dropped.

const returningHint = "pinfall-returning";
const keyLabels = { all: "X/", x: "X", f: "F", "-": "–", split: "split", undo: "undo", redo: "redo", Backspace: "⌫" };
const shownKeys = 8;

const capture = new AbortController();
let earlyKeys = [];

function showStatus(headline, detail = "") {
  const show = () => {
    const status = document.getElementById("status");
    if (status && !capture.signal.aborted) status.replaceChildren(element("strong", headline), element("span", detail));
  };
  if (document.readyState === "loading") parsed.then(show);
  else show();
}

function holdKeypad(reason) {
  if (capture.signal.aborted || html.dataset.boot) return;
  earlyKeys = [];
  html.dataset.boot = "opening";
  showStatus(reason);
}

function queueKey(event, key) {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (html.dataset.boot) return;
  earlyKeys.push(key);
  document.querySelector('[data-key="undo"]')?.removeAttribute("disabled");
  const labels = earlyKeys.slice(-shownKeys).map((key) => keyLabels[key] ?? key);
  showStatus(`Waiting: ${earlyKeys.length > shownKeys ? "… " : ""}${labels.join(" ")}`, "Keep going. Pinfall is still loading.");
}

addEventListener("click", (event) => {
  const button = event.target.closest?.("[data-key]");
  if (button && !button.disabled && button.getAttribute("aria-disabled") !== "true") queueKey(event, button.dataset.key);
}, { capture: true, signal: capture.signal });

addEventListener("keydown", (event) => {
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!shortcut && /^([0-9xXfF/-]|Backspace)$/.test(event.key)) queueKey(event, event.key);
}, { capture: true, signal: capture.signal });

// A killed browser can lose the hint but not the games, so the database has the
// last word. Looking also wakes it up while the program compiles.
async function hasStoredSeries() {
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  if (!(await indexedDB.databases()).some(({ name }) => name === "pinfall")) return false;
  const opening = indexedDB.open("pinfall");
  opening.onupgradeneeded = () => opening.transaction.abort(); // creating it is Go's job
  const db = await result(opening);
  try {
    return (await result(db.transaction("series").objectStore("series").openKeyCursor())) !== null;
  } finally {
    db.close();
  }
}

if (location.hash.length > "#/".length) holdKeypad("Opening Pinfall"); // some other page than the sheet
if (localStorage.getItem(returningHint)) holdKeypad("Opening your game");
// Go opens the database too, and reports what is wrong with it.
hasStoredSeries().then((stored) => stored && holdKeypad("Opening your game"), () => {});

pinfall.takeKeys = () => {
  capture.abort();
  delete html.dataset.boot;
  return earlyKeys.splice(0);
};

pinfall.rememberBowler = () => {
  navigator.storage?.persist?.().catch(() => {});
  try {
    localStorage.setItem(returningHint, "1");
  } catch {
    // Storage is full. The database gives the same answer, a moment later.
  }
};
