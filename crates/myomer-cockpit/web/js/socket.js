// A worker that holds the socket and brings it back when it drops. On the page's own thread, a browser
// hands over only a message or two between frames, so that a slow tablet would fall ever further behind.
//
// The page first posts the messages that open a connection, and then each message to send. It gets each
// message that arrives, and `{type: "dropped"}`.

const PULSE_MS = 2000;
const MOST_UNANSWERED = 4;

/** @type {WebSocket | undefined} */
let socket;
let failures = 0;

/** @param {object[]} opening */
function connect(opening) {
  const own = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`);
  socket = own;
  // A network that vanishes closes nothing, so a quiet line is asked for a sign of life.
  let quiet = 0;
  const pulse = setInterval(() => {
    if (++quiet > MOST_UNANSWERED) drop();
    else if (quiet > 1) send({ type: "ping", id: "ping" });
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
    if (message.type === "room") failures = 0;
    postMessage(message);
  };
}

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

addEventListener("message", ({ data }) => (Array.isArray(data) ? connect(data) : send(data)));
