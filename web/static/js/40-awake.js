// The browser takes a wake lock away whenever the page is hidden.

let wantAwake = false;
let wakeLock = Promise.resolve();

// Each change waits for the one before, so that there is never a second lock.
function updateWakeLock() {
  wakeLock = wakeLock.then(async (lock) => {
    if (!wantAwake) return lock?.release();
    if (lock && !lock.released) return lock;
    return document.hidden ? undefined : navigator.wakeLock?.request("screen");
  }).catch(() => {}); // refused, as on a low battery: the screen just sleeps
}

document.addEventListener("visibilitychange", updateWakeLock);
// Safari grants a lock only just after a touch.
addEventListener("pointerup", updateWakeLock, { passive: true });

pinfall.keepAwake = (on) => {
  wantAwake = on;
  updateWakeLock();
};
