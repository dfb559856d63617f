// A composer's links: the list that opens on "@" or "#", and the chips.
import { plain } from "./filter.js";

const KINDS = { "@": "event", "#": "practice" };
const SHOWN = 40;
const PAUSE_MS = 150;
const ONE_WORD = /^\p{L}{3,}$/u; // so that "#1" stays plain text

// Every practice and the latest events. `more` says that the server has other events.
let loaded = { links: [], more: false };
// Each form's open search: the position of its "@" or "#", the matches, the selected row, and
// what the server found.
const searches = new WeakMap();

const listOf = (form) => form.querySelector("[role=listbox]");
const cloneOf = (form, name) => form.querySelector(`[data-for=${name}]`).content.firstElementChild.cloneNode(true);

const searchable = (link) => ({
  ...link,
  words: ` ${plain(`${link.label} ${link.also ?? ""}`)}`,
  about: ` ${plain(link.about ?? "")}`,
});

async function fetchLinks(form, request) {
  const html = await fetch(form.dataset.links, request).then((answer) => (answer.ok ? answer.text() : null)).catch(() => null);
  if (html === null) return null;
  const page = new DOMParser().parseFromString(html, "text/html");
  const links = Array.from(page.querySelectorAll("li"), ({ dataset, textContent: label }) => searchable({ ...dataset, label }));
  return { links, more: Boolean(page.querySelector("[data-more]")) };
}

export async function loadLinks(form) {
  loaded = (await fetchLinks(form)) ?? loaded;
  if (searches.has(form)) offer(form);
}

// Asks the server for the older events that match, and returns true, unless they are all here.
function askForOlder(form, search, q) {
  const { found } = search;
  if (!q || found?.q === q || (found && !found.more && q.startsWith(found.q))) return false;
  search.timer = setTimeout(async () => {
    const headers = { "X-CSRFToken": document.querySelector("meta[name=csrf]").content };
    const answer = await fetchLinks(form, { method: "POST", headers, body: new URLSearchParams({ q }) });
    search.found = { q, ...(answer ?? { links: [], more: true }) };
    if (searches.get(form) === search) offer(form);
  }, PAUSE_MS);
  return true;
}

export const chipsOf = (form) =>
  Array.from(form.querySelectorAll("[data-chip]"), (chip) => ({
    kind: chip.dataset.chip,
    value: chip.dataset.value,
    label: chip.querySelector("span").textContent,
  }));

export function addChip(form, { kind, value, label }) {
  if (chipsOf(form).some((chip) => chip.value === value)) return;
  const chip = cloneOf(form, kind);
  chip.dataset.value = value;
  chip.querySelector("span").textContent = label;
  form.querySelector("[data-chips]").append(chip);
}

// The suggested links head the list.
const suggested = (form) =>
  Array.from(form.querySelectorAll(".suggested"), ({ name: kind, value, textContent }) =>
    loaded.links.find((link) => link.value === value) ?? searchable({ kind, value, label: textContent.trim() }));

// Opens, narrows or closes the list, after `typed` went into the field.
export function offer(form, typed) {
  const { value, selectionStart: caret } = form.elements.text;
  if (typed in KINDS && !value[caret - 2]?.trim()) {
    searches.set(form, { start: caret - 1 });
    if (typed === "@") loadLinks(form); // the game may have moved on since the field got the focus
  }
  const search = searches.get(form);
  const kind = search && caret > search.start && KINDS[value[search.start]];
  if (!kind) return close(form);
  const query = value.slice(search.start + 1, caret);
  if (query.startsWith(" ")) return close(form);
  const words = plain(query).split(" ");
  const taken = chipsOf(form).map((chip) => chip.value);
  const known = new Map([...suggested(form), ...loaded.links, ...(search.found?.links ?? [])].map((link) => [link.value, link]));
  const free = [...known.values()].filter((link) => link.kind === kind && !taken.includes(link.value));
  const by = (part) => free.filter((link) => words.every((word) => link[part].includes(` ${word}`)));
  // If a single word matches no name, search the practices' descriptions.
  const named = by("words");
  search.matches = (!named.length && ONE_WORD.test(query) ? by("about") : named).slice(0, SHOWN);
  search.row = query === search.query ? Math.min(search.row, Math.max(0, search.matches.length - 1)) : 0;
  search.query = query;
  clearTimeout(search.timer);
  search.waiting = kind === "event" && loaded.more && named.length < SHOWN && askForOlder(form, search, plain(query));
  draw(form, search);
}

function close(form) {
  clearTimeout(searches.get(form)?.timer);
  searches.delete(form);
  draw(form, { matches: [] });
}

function draw(form, { matches, row, query, waiting }) {
  const list = listOf(form);
  const options = matches.map(({ value, label }, index) => {
    const option = document.createElement("li");
    Object.assign(option, { id: `${list.id}-${index}`, role: "option", textContent: label, ariaSelected: index === row });
    option.dataset.pick = value;
    return option;
  });
  list.replaceChildren(...options);
  list.hidden = !options.length;
  form.querySelector("[data-nothing]").hidden = options.length > 0 || waiting || !ONE_WORD.test(query ?? "");
  options[row]?.scrollIntoView({ block: "nearest" });
  if (options[row]) form.elements.text.setAttribute("aria-activedescendant", options[row].id);
  else form.elements.text.removeAttribute("aria-activedescendant");
}

// The words that found the link stay, as they may be part of the sentence. A lone "@" or "#" goes.
function pick(form, link) {
  const search = searches.get(form);
  const field = form.elements.text;
  if (search?.query === "") field.setRangeText("", search.start, search.start + 1, "end");
  else if (search && field.selectionStart === field.value.length) field.value = `${field.value.trimEnd()} `;
  addChip(form, link);
  close(form);
}

// Returns true if the list or the chips handled the key.
export function handleKey(form, { key }) {
  const search = searches.get(form);
  if (!search?.matches.length) {
    const last = form.querySelector("[data-chip]:last-child");
    if (key !== "Backspace" || form.elements.text.value || !last) return false;
    last.remove();
  } else if (key === "Enter" || key === "Tab") pick(form, search.matches[search.row]);
  else if (key === "Escape") close(form);
  else if (key === "ArrowDown" || key === "ArrowUp") {
    const { length } = search.matches;
    search.row = (search.row + (key === "ArrowDown" ? 1 : length - 1)) % length;
    draw(form, search);
  } else return false;
  return true;
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-composer] :is([data-pick], [data-chip], [data-trigger])");
  if (!control) return document.querySelectorAll("[data-composer]").forEach(close);
  const form = control.closest("form");
  const field = form.elements.text;
  const { pick: value, trigger } = control.dataset;
  field.focus();
  if (value) pick(form, searches.get(form).matches.find((link) => link.value === value));
  else if (trigger) {
    field.value += (/\S$/.test(field.value) ? " " : "") + trigger;
    offer(form, trigger);
  } else control.remove();
  form.dispatchEvent(new CustomEvent("links:changed", { bubbles: true }));
});
