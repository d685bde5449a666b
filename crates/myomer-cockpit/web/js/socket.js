// A worker that holds the socket and brings it back when it drops. On the page's own thread, a browser
// hands over only a message or two between frames, so that a slow tablet would fall ever further behind.
//
// The page first posts the messages that open a connection, and then each message to send. It gets each
// message that arrives, and `{type: "dropped"}`.

const PULSE_MS = 250;
const OPENING_MS = 8000;

/** @type {WebSocket | undefined} */
let socket;
let failures = 0;

/** @param {[Hello, ...object[]]} opening */
function connect(opening) {
  const own = new WebSocket(new URL("../socket", location.href).href.replace(/^http/, "ws"));
  socket = own;
  // A network that vanishes closes nothing, so each end watches for the other's signs of life.
  // Pulses are counted, not timed, so that a tablet that was busy does not blame the line.
  let [quiet, patience] = [0, OPENING_MS];
  const pulse = setInterval(() => {
    if (++quiet * PULSE_MS >= patience) drop();
    else send({ type: "ping", id: "ping" });
  }, PULSE_MS);
  const drop = () => {
    clearInterval(pulse);
    own.onclose = own.onmessage = own.onopen = null;
    own.close();
    postMessage({ type: "dropped" });
    setTimeout(() => connect(opening), Math.min(200 * 2 ** failures++, 3000));
  };
  own.onclose = drop;
  own.onopen = () => opening.forEach(send);
  own.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    quiet = 0;
    if (message.type === "room") [failures, patience] = [0, (opening[0].patience ?? 10) * 1000];
    if (message.id !== "ping") postMessage(message);
  };
}

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

addEventListener("message", ({ data }) => (Array.isArray(data) ? connect(/** @type {[Hello]} */ (data)) : send(data)));
