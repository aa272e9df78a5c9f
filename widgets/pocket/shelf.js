// The score sheets, in IndexedDB. A message is answered inside one transaction, so that no other tab
// can save between Python's reading of a sheet and its writing.

const STORE = "sheets";
const REVISION = 0; // the key of a number that every save changes; a sheet's key is its name

let revision = null;
let unsaved = false;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open("cardkit", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return done(request);
}

async function everySheet(store) {
  const range = IDBKeyRange.lowerBound("");
  const [names, texts] = await Promise.all([done(store.getAllKeys(range)), done(store.getAll(range))]);
  return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
}

async function inTransaction(work) {
  const database = await open(); // afresh each time, since a phone closes it behind a sleeping page
  const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
  database.close();
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  await Promise.all([work(transaction.objectStore(STORE)), ended]);
}

/**
 * `answer(sheets)` gets every sheet if any has changed, and returns an object whose `saved` are to be stored.
 * Once a save has failed, this tab's sheets have parted from the stored ones, and it leaves those alone.
 */
export async function withSheets(answer) {
  let reply = null;
  let kept = false;
  if (!unsaved) {
    try {
      await inTransaction(async (store) => {
        const stored = (await done(store.get(REVISION))) ?? 0;
        reply = answer(stored === revision ? null : await everySheet(store));
        revision = stored;
        for (const [name, text] of Object.entries(reply.saved)) {
          store.put(++revision, REVISION);
          store.put(text, name);
        }
      });
      kept = true;
    } catch (error) {
      console.warn(error);
    }
  }
  reply ??= answer(null);
  unsaved ||= !kept && Object.keys(reply.saved).length > 0;
  return { ...reply, kept };
}
