// A worker that passes each message to the Python presenter, in order, and sends back its page.

import { startPython } from "./python.js";
import { withSheets } from "./shelf.js";

const started = startPython().then((pyodide) => {
  postMessage({ progress: true });
  return pyodide.pyimport("cardkit.ui.shells.pocket").Pocket();
});
let queue = started;

async function reply({ data, ...message }) {
  const pocket = await started;
  return withSheets((sheets) => JSON.parse(pocket.answer(JSON.stringify({ message, sheets }), data)));
}

self.onmessage = ({ data }) => {
  const next = () => reply(data).then(postMessage, (error) => postMessage({ failed: String(error) }));
  queue = queue.then(next, next);
};
