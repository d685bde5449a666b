// One room and one hangar for all the site's windows. Each window starts a worker for a service, and the one that
// gets the service's lock runs it. When that window closes, the next takes over.

/** Names are per folder, so that two copies of the site on one host keep apart. @param {string} name */
export const scoped = (name) => `myomer ${new URL("../..", import.meta.url).pathname} ${name}`;

/**
 * A window that has connected, as the service sees it.
 * @typedef {object} Caller
 * @property {number} number
 * @property {(message: unknown) => void} send
 */

/**
 * @typedef {object} Service
 * @property {(caller: Caller, message: any) => void} hear
 * @property {(caller: Caller) => void} [part] The window has gone.
 */

/** Takes a lock for as long as this window or worker lives. @param {string} name @returns {Promise<void>} */
function hold(name) {
  return new Promise((held) => navigator.locks.request(scoped(name), () => new Promise(() => held())));
}

/** In a worker: waits for its turn, and then serves every window. @param {string} name @param {() => Promise<Service>} start */
export async function host(name, start) {
  await hold(name);
  const service = await start();
  const [lobby, token] = [new BroadcastChannel(scoped(name)), crypto.randomUUID()];
  /** @type {Set<string>} */
  const known = new Set();
  lobby.onmessage = ({ data: id }) => {
    if (known.has(id)) return;
    const line = new BroadcastChannel(scoped(id));
    const caller = {
      number: known.add(id).size,
      send: (/** @type {unknown} */ message) => line.postMessage({ message }),
    };
    line.onmessage = ({ data }) => data.token === token && service.hear(caller, data.message);
    line.postMessage({ token });
    navigator.locks.request(scoped(id), () => {
      line.onmessage = null;
      service.part?.(caller);
    });
  };
  lobby.postMessage("");
  postMessage("hosting");
}

/** A window's way to a service. */
export class Client {
  /** Whether this window's own worker runs the service. */
  isHost = false;
  /** @type {(message: any) => void} */ onMessage = () => {};
  /** Called each time that a host, the first or a later one, has taken this window on. */ onHost = () => {};

  #id = crypto.randomUUID();
  #line = new BroadcastChannel(scoped(this.#id));
  #token = "";
  /** @type {Map<string, {request: object, answer: (answer: any) => void}>} */ #asked = new Map();

  /** @param {string} name @param {(why: string) => void} fail */
  constructor(name, fail) {
    const worker = new Worker(new URL(`${name}-worker.js`, import.meta.url), { type: "module" });
    worker.onmessage = () => {
      this.isHost = true;
    };
    worker.onerror = (error) => fail(error.message || "its script did not load");
    this.#line.onmessage = ({ data }) => (data.token ? this.#meet(data.token) : this.#take(data.message));
    const lobby = new BroadcastChannel(scoped(name));
    hold(this.#id).then(() => {
      // A new host calls with no name, and every window answers with its own.
      lobby.onmessage = ({ data }) => data === "" && lobby.postMessage(this.#id);
      lobby.postMessage(this.#id);
    });
  }

  /** It is lost while there is no host. @param {object} message */
  send(message) {
    this.#line.postMessage({ token: this.#token, message });
  }

  /** It waits for a host, and is asked again of the next if that one goes. @param {object} request @returns {Promise<any>} */
  ask(request) {
    return new Promise((answer) => {
      const id = crypto.randomUUID();
      this.#asked.set(id, { request, answer });
      this.send({ ...request, id });
    });
  }

  /** @param {string} token */
  #meet(token) {
    this.#token = token;
    this.onHost();
    for (const [id, { request }] of this.#asked) this.send({ ...request, id });
  }

  /** @param {{id?: string, answer?: unknown}} message */
  #take(message) {
    if (message.id === undefined) return this.onMessage(message);
    this.#asked.get(message.id)?.answer(message.answer);
    this.#asked.delete(message.id);
  }
}
