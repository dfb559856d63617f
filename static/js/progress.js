// While the laptop makes a file or reads an archive, says how far it has got.
// A link or a form asks for this with data-progress.
import { texts } from "./notice.js";
import { toast } from "./toast.js";

const POLL_MS = 700;
const KEPT_MS = 60000; // a browser may ask where to save a file before it reads it
const box = document.getElementById("progress");
const home = box.parentNode;
const awaited = new Set(); // addresses and forms
let polling;

function begin(what) {
  awaited.add(what);
  // Outside an open dialog, the backdrop would hide it.
  (document.querySelector("dialog[open]") ?? home).append(box);
  if (polling) return;
  box.textContent = box.dataset.starting;
  box.hidden = false;
  polling = setInterval(poll, POLL_MS);
}

async function poll() {
  const html = await fetch(box.dataset.url).then((answer) => answer.ok && answer.text()).catch(() => "");
  if (html) box.innerHTML = html;
  if (!box.closest("dialog[open]")) home.append(box);
}

function end(what) {
  awaited.delete(what);
  if (awaited.size) return;
  polling = clearInterval(polling);
  box.hidden = true;
}

// Fetched, as following the link would stop this page's requests, and a refusal would replace it.
export async function download(url) {
  if (awaited.has(url)) return;
  begin(url);
  try {
    const answer = await fetch(url, { headers: { "HX-Request": "true" } });
    if (answer.ok) save(await answer.blob(), nameOf(answer));
    else toast(isPlain(answer) ? await answer.text() : texts.unsent, { failed: true });
  } catch {
    toast(texts.unsent, { failed: true });
  }
  end(url);
}

const isPlain = (answer) => answer.headers.get("Content-Type")?.startsWith("text/plain");

function nameOf(answer) {
  const header = answer.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^";]+)/)[1];
}

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

// On the window, so that it comes after the scripts that hold a click back.
addEventListener("click", (click) => {
  const link = click.target.closest("a[data-progress]");
  if (!link || click.defaultPrevented || click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  download(link.href);
});
document.addEventListener("htmx:before:request", ({ target }) => target.matches?.("form[data-progress]") && begin(target));
document.addEventListener("htmx:finally:request", ({ target }) => end(target));
