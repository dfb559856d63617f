// What is typed on a line leaves in order, and the line never waits for it. Letters wait here,
// across pages too, while the server is out of reach; each has a key, so one sent twice counts once.
// A letter has a kind, a url, its fields as pairs, and what to say while it is `waiting`.
import { clearFailure, toast } from "./toast.js";
import { randomKey } from "./unsent.js";

const RETRY_MS = 2000;

const lettersIn = (tray) => JSON.parse(sessionStorage.getItem(tray)) ?? [];
const keep = (tray, letters) => sessionStorage.setItem(tray, JSON.stringify(letters));
const owners = new Map();
let busy = false;

export const waiting = (kind) => lettersIn("outbox").filter((letter) => letter.kind === kind);

export function post(letter) {
  keep("outbox", [...lettersIn("outbox"), { ...letter, key: randomKey() }]);
  flush();
}

// `takeBack` gets each refused letter of that kind, with its `reason`, even one refused on another page.
export function onRefusal(kind, takeBack) {
  owners.set(kind, takeBack);
  giveBack();
  flush();
}

function giveBack() {
  const refused = lettersIn("refused");
  keep("refused", refused.filter(({ kind }) => !owners.has(kind)));
  refused.forEach((letter) => owners.get(letter.kind)?.(letter));
}

// The document gets an "outbox" event after each try, whose detail says whether it was answered.
const report = (answered) => document.dispatchEvent(new CustomEvent("outbox", { detail: answered }));

async function flush() {
  if (busy) return;
  busy = true;
  for (let letter; (letter = lettersIn("outbox")[0]); ) {
    const answer = await deliver(letter).catch(() => null);
    if (!answer) {
      toast(letter.waiting, { failed: true });
      report(false);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    keep("outbox", lettersIn("outbox").filter(({ key }) => key !== letter.key));
    if (answer.ok) clearFailure();
    else keep("refused", [...lettersIn("refused"), { ...letter, reason: answer.text }]);
    giveBack();
    if (answer.text) toast(answer.text, { failed: !answer.ok });
    report(true);
  }
  busy = false;
}

const deliver = ({ url, key, fields }) => answerTo(url, new URLSearchParams([...fields, ["form_key", key]]));

// Whether the server accepted this POST, and what it said. It fails, or gives null, if there is no answer.
export async function answerTo(url, body, timeout = 20000) {
  const headers = { "HX-Request": "true", "X-CSRFToken": document.querySelector("meta[name=csrf]").content };
  const request = new AbortController(); // iOS 15 has no signal that times out by itself
  setTimeout(() => request.abort(), timeout);
  const response = await fetch(url, { method: "POST", body, headers, signal: request.signal });
  if (response.ok) return { ok: true, text: JSON.parse(response.headers.get("X-Toast")) };
  // An error that isn't plain text comes from a proxy, not from the app.
  const ours = response.headers.get("Content-Type")?.startsWith("text/plain");
  return ours ? { ok: false, text: await response.text() } : null;
}
