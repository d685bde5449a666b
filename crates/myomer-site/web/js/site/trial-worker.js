// Runs one duel or tuning, so that neither the hangar nor a flight waits for it.

import init, { run_trial } from "./myomer.js";

Object.assign(globalThis, {
  /** @param {bigint} done @param {bigint} total */
  reportProgress: (done, total) => postMessage({ done, total }),
});

addEventListener("message", ({ data: { module, plan } }) => {
  init({ module_or_path: module })
    .then(() => postMessage({ result: run_trial(plan) }))
    .catch(reportError);
});
