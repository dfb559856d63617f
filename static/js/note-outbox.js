// Notes leave in the order they were typed. They wait here, across a reload too, while the
// server is out of reach; each has a key, so one that is sent twice counts once.
import { clearFailure, toast } from "./toast.js";

const OUTBOX = "note-outbox";
const RETRY_MS = 2000;

const waiting = () => JSON.parse(sessionStorage.getItem(OUTBOX)) ?? [];
const keep = (letters) => sessionStorage.setItem(OUTBOX, JSON.stringify(letters));
let busy = false;
let onRefusal;

export function startOutbox(takeBack) {
  onRefusal = takeBack;
  flush();
}

export function post(letter) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("");
  keep([...waiting(), { ...letter, key }]);
  flush();
}

async function flush() {
  if (busy) return;
  busy = true;
  for (let letter; (letter = waiting()[0]); ) {
    const response = await deliver(letter).catch(() => null);
    // An error that isn't plain text comes from a proxy, not from the app.
    if (!response?.ok && !response?.headers.get("Content-Type")?.startsWith("text/plain")) {
      toast(letter.waiting, { failed: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    keep(waiting().slice(1));
    if (response.ok) {
      clearFailure();
      toast(JSON.parse(response.headers.get("X-Toast")));
    } else {
      onRefusal(letter);
      toast(await response.text().catch(() => letter.waiting), { failed: true });
    }
  }
  busy = false;
}

function deliver({ url, key, draft }) {
  const body = new URLSearchParams({ text: draft.text, form_key: key });
  if (draft.private) body.set("private", "1");
  if (draft.byLine) body.set("by_line", "1");
  draft.chips.forEach(({ kind, value }) => body.append(kind, value));
  const headers = { "HX-Request": "true", "X-CSRFToken": document.querySelector("meta[name=csrf]").content };
  return fetch(url, { method: "POST", body, headers, signal: AbortSignal.timeout(20000) });
}
