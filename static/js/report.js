// The Report tab: its preview follows every change, and keeps its place on the page.
import { download } from "./progress.js";

const PAUSE_MS = 150;
const frame = document.getElementById("report-preview");
const shown = document.getElementById("report-shown");
const edition = document.getElementById("live-edition");
let [drawn, waiting, request] = [edition.textContent];

async function redrawPreview() {
  const { lang, private: withPrivate } = document.getElementById("report-choices").elements;
  const url = `${shown.elements.shown.value}?lang=${lang.value}${withPrivate.checked ? "&private=1" : ""}`;
  shown.querySelector("a").href = url;
  request?.abort();
  const { signal } = (request = new AbortController());
  const html = await fetch(url, { signal }).then((response) => response.ok && response.text()).catch(() => null);
  if (!html) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  const main = frame.contentDocument.querySelector("main");
  if (!main) return frame.contentWindow.location.replace(url);
  frame.contentDocument.documentElement.lang = page.documentElement.lang;
  main.replaceWith(page.querySelector("main"));
}

function outdated() {
  clearTimeout(waiting);
  waiting = setTimeout(() => {
    document.body.dispatchEvent(new Event("outdated"));
    redrawPreview();
  }, PAUSE_MS);
}

document.addEventListener("sent", outdated);
edition.addEventListener("redrawn", () => {
  if (drawn !== edition.textContent) outdated();
  drawn = edition.textContent;
});
shown.addEventListener("change", () => redrawPreview().then(() => frame.contentWindow.scrollTo(0, 0)));

// A file asked for in mid-sentence waits for that sentence to be saved.
const unsaved = () => document.querySelector("[data-autosave][data-edited]");
let awaited;
document.addEventListener("click", (click) => {
  if (click.target.closest("[data-print]")) frame.contentWindow.print();
  const link = click.target.closest("a[href*='/download/']");
  if (!link || !unsaved()) return;
  click.preventDefault();
  awaited = link.href;
  unsaved().dispatchEvent(new Event("change"));
});
document.addEventListener("input", () => (awaited = undefined));
addEventListener("sent", () => {
  if (!awaited || unsaved()) return;
  download(awaited);
  awaited = undefined;
});
