// Go times its timers by this clock, which it can put forward: see device.DrawNow.
// The date and the time of day come from another.

let skipped = 0;
const goClock = { now: () => performance.now() + skipped };

pinfall.skipAhead = (milliseconds) => {
  skipped += milliseconds;
};
