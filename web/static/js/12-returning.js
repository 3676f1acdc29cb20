// What this browser holds of a bowler's games, for the moments before Go reads them.

const returningHint = "pinfall-returning";
const databasePatience = 500; // Safari's database sometimes never answers

// readDatabase returns whether any series is stored, the id of the open one, and
// a checksum that changes with that series and with the place in it.
async function readDatabase() {
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  if (!localStorage.getItem(returningHint) && !(await indexedDB.databases()).some(({ name }) => name === "pinfall")) return {};
  const opening = indexedDB.open("pinfall");
  opening.onupgradeneeded = () => opening.transaction.abort(); // creating it is Go's job
  const db = await result(opening), done = new AbortController();
  try {
    const transaction = db.transaction(["series", "meta"]);
    // In Safari, a transaction that is frozen with its page blocks every later page's writes.
    addEventListener("pagehide", () => transaction.abort(), { signal: done.signal });
    const series = transaction.objectStore("series"), meta = transaction.objectStore("meta");
    const [first, open, place] = await Promise.all([series.getKey(IDBKeyRange.lowerBound("")), meta.get("open"), meta.get("position")].map(result));
    return { hasSeries: first !== undefined, open, checksum: checksum(`${place} ${await result(series.get(open ?? ""))}`) };
  } finally {
    done.abort();
    db.close();
  }
}

// checksum is FNV-1a.
function checksum(text) {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum;
}

function patiently(reading) {
  return Promise.race([reading, new Promise((resolve) => setTimeout(resolve, databasePatience))]);
}

// Looking also wakes the database up while the program compiles. Go reports what is wrong with it.
const stored = readDatabase().catch(() => ({}));

// A killed browser can lose the hint but not the games, so the database has the last word.
const returning = localStorage.getItem(returningHint) ? Promise.resolve(true) : stored.then(({ hasSeries }) => hasSeries);

pinfall.rememberBowler = () => {
  setTimeout(() => navigator.storage?.persist?.().catch(() => {}), 100); // after the ball is drawn
  if (!localStorage.getItem(returningHint)) remember(returningHint, "1");
};
