// Offline use, updates and installing. Go draws them from pinfall.shell.

const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // site data is blocked
  }
})();

function firstOfflineState() {
  if (!isSecureContext) return "insecure";
  if (!workers) return "unavailable";
  return workers.controller ? "ready" : "preparing";
}

function firstInstallState() {
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) return "done";
  if (!isSecureContext) return "insecure";
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const apple = /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  return apple ? "ios" : "manual";
}

const shell = (pinfall.shell = { version, offline: firstOfflineState(), install: firstInstallState(), updateReady: false });
const shellListeners = [];
pinfall.onShellChange = (listener) => shellListeners.push(listener);

function setShell(key, value) {
  if (shell[key] === value) return;
  shell[key] = value;
  for (const listener of shellListeners) listener();
}

let registration;

// review reads the state of the worker, and again whenever that changes.
function review() {
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) {
    if (worker) worker.onstatechange = review;
  }
  if (waiting && active) setShell("updateReady", true);
  if (active?.state === "activated") active.postMessage("check");
}

// refresh installs the worker, mends its cache or fetches an update, whichever
// is due. What fails for want of a network is tried again at the next call.
async function refresh() {
  try {
    registration = await workers.register("worker.js", { updateViaCache: "none" });
    registration.onupdatefound = review;
    review();
    if (!registration.installing) await registration.update();
  } catch (error) {
    if (error.name === "NotSupportedError" || (error.name === "SecurityError" && !/MIME|redirect/i.test(error.message))) {
      if (shell.offline !== "ready") setShell("offline", "unavailable");
    }
  }
}

let watching = false;

// watchWorker must wait until the app is downloaded and running, so as not to
// compete with it.
function watchWorker() {
  if (!workers || watching) return;
  watching = true;
  workers.onmessage = ({ data }) => setShell("offline", data.whole ? "ready" : "preparing");
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}

// If another tab has applied the update already, there is only the reload to do.
pinfall.applyUpdate = () => {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage("take-over");
};

let installOffer;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // the browser's own bar would cover the keypad
  installOffer = event;
  setShell("install", "prompt");
});

addEventListener("appinstalled", () => setShell("install", "done"));

pinfall.promptInstall = async () => {
  const offer = installOffer;
  if (!offer) return;
  installOffer = undefined; // an offer is good for one prompt
  offer.prompt();
  const { outcome } = await offer.userChoice;
  if (!installOffer) setShell("install", outcome === "accepted" ? "done" : "manual");
};
