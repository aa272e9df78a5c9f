// Has the service worker keep the page. On a first visit the page waits for it, so nothing is fetched twice.

/** Resolves to whether the page will work with no network. `progress` gets fractions from 0 to 1. */
export async function keepOffline(progress) {
  try {
    const workers = navigator.serviceWorker;
    const registering = workers.register("service-worker.js", { updateViaCache: "none" });
    if (workers.controller) {
      registering.then((registration) => registration.update()).catch(() => {}); // there may be no network
      return true;
    }
    const { active, installing, waiting } = await registering;
    if (active) return true;
    progress(0);
    workers.onmessage = ({ data }) => progress(data);
    const worker = installing ?? waiting;
    return await new Promise((resolve) => {
      worker.onstatechange = () => {
        if (worker.state === "activated" || worker.state === "redundant")
          resolve(worker.state === "activated");
      };
    });
  } catch {
    return false; // the page is not on https, or the browser refuses storage
  }
}
