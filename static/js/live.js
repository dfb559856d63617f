// The page's live stream. After each fragment, its slot gets a bubbling "redrawn" event.
import { setServerTime } from "./clock.js";

const SILENCE_MS = 5000; // the server sends a heartbeat every two seconds
const RETRY_MS = 1000;
// WebKit and Firefox break the stream as they start to load another page, WebKit refuses each retry
// until it has come, and iOS gives no sign that the page is leaving.
const GRACE_MS = 4000;
const GONE = [403, 404, 422];

const isLive = document.querySelector("[data-slot]") !== null;
const offline = document.getElementById("offline");
let connection;
let watchdog;
let warning; // from the first failure since the last heartbeat

export function reconnect() {
  connection?.abort();
  clearTimeout(watchdog);
  delete document.body.dataset.connected;
  // A browser allows six connections to a server, so a hidden tab closes its stream.
  if (isLive && !document.hidden) listen((connection = new AbortController()).signal);
}

function expectNewsWithin(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    if (delay === SILENCE_MS) offline.hidden = false;
    reconnect();
  }, delay);
}

async function listen(signal) {
  expectNewsWithin(SILENCE_MS);
  try {
    const response = await fetch(`/live${location.pathname}${location.search}`, { signal });
    if (GONE.includes(response.status)) return location.reload();
    if (!response.ok) throw new Error(response.statusText);
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let rest = "";
    for (let chunk; !(chunk = await reader.read()).done; ) {
      const messages = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      rest = messages.pop();
      expectNewsWithin(SILENCE_MS);
      for (const message of messages) await receive(message);
    }
    // The server ends a stream when what this page may show has changed.
    if (!signal.aborted) expectNewsWithin(100);
  } catch {
    if (signal.aborted) return;
    warning ??= setTimeout(() => (offline.hidden = false), GRACE_MS);
    expectNewsWithin(RETRY_MS);
  }
}

// Parses a message in the format that hub.py and stream.py write, in workshop/live.
async function receive(message) {
  const [, slot, data] = message.match(/^(?:event: (\S+)\n)?data: (.*)$/s);
  if (slot) await redraw(slot, data.replaceAll("\x1e", "\n"));
  else beat(JSON.parse(data));
}

function beat({ now, lang }) {
  if (lang !== document.documentElement.lang) return location.reload();
  setServerTime(now);
  clearTimeout(warning);
  warning = undefined;
  offline.hidden = true;
  if (!("connected" in document.body.dataset)) document.dispatchEvent(new Event("reconnected"));
  document.body.dataset.connected = "";
}

async function redraw(slot, html) {
  const target = document.getElementById(`live-${slot}`);
  if (!target) return;
  const before = target.textContent;
  await htmx.swap({ text: html, target, sourceElement: target, swap: "innerMorph settle:0" });
  // A tab is titled like one of the page's headings.
  if (before && document.title.startsWith(`${before} · `)) document.title = target.textContent + document.title.slice(before.length);
  target.dispatchEvent(new CustomEvent("redrawn", { bubbles: true }));
}

document.addEventListener("visibilitychange", reconnect);
addEventListener("online", reconnect);
// Back must not bring up a page from the browser's cache: its secrets may be someone else's by now.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("pagehide", ({ persisted }) => {
  connection?.abort();
  if (persisted) document.body.replaceChildren();
});
reconnect();
