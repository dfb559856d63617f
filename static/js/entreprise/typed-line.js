// The line where entries are typed. Enter frees it at once, and outbox.js sends the entry.
// Those that were refused, or that have yet to reach the server, are listed beside it.
import { onRefusal, post, waiting } from "../outbox.js";

const KIND = "entry";
const form = document.querySelector(".typed-entry");
const line = form.elements.entry;
const url = form.getAttribute("action");
const table = form.elements.table?.value;
const REFUSED = "refused-entries";

let refused = JSON.parse(sessionStorage.getItem(REFUSED)) ?? [];
let offered; // the refused entry that is in the line, untouched
let cutOff = false;

function row(letter, remark) {
  const item = form.querySelector("template").content.firstElementChild.cloneNode(true);
  const [entry, discard] = item.querySelectorAll("button");
  entry.textContent = letter.entry;
  item.querySelector("span").textContent = remark;
  entry.disabled = discard.hidden = !letter.reason;
  entry.addEventListener("click", () => offer(letter));
  discard.addEventListener("click", () => drop(letter));
  return item;
}

// An entry that was typed on one table's page may mean another table anywhere else.
const isOurs = (letter) => letter.url === url && letter.table === table;

function list() {
  sessionStorage.setItem(REFUSED, JSON.stringify(refused));
  const unsent = cutOff ? waiting(KIND).filter(isOurs) : [];
  form.querySelector("ul").replaceChildren(
    ...refused.filter(isOurs).map((letter) => row(letter, letter.reason)),
    ...unsent.map((letter) => row(letter, form.dataset.unsent)),
  );
}

function drop(letter) {
  refused = refused.filter((other) => other !== letter);
  if (offered && letter === offered) write("");
  list();
}

function write(text) {
  offered = undefined;
  line.value = text;
  line.dispatchEvent(new Event("input", { bubbles: true }));
}

function offer(letter) {
  // What was being typed takes its place in the list.
  if (line.value.trim() && !offered) refused.push({ url, table, entry: line.value, reason: form.dataset.unsent });
  write(letter.entry);
  offered = letter;
  line.focus();
  list();
}

// Typing over the whole of a refused entry starts the next one. Any other change mends it.
line.addEventListener("beforeinput", ({ data }) => {
  const letter = offered;
  offered = undefined;
  if (letter && !(data && line.selectionEnd - line.selectionStart === line.value.length)) drop(letter);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const entry = line.value;
  if (!entry.trim()) return;
  post({ kind: KIND, url, table, entry, fields: [...new FormData(form)], waiting: form.dataset.waiting });
  drop(offered);
  write("");
});

document.addEventListener("outbox", ({ detail: answered }) => {
  cutOff = !answered;
  list();
});

onRefusal(KIND, (letter) => {
  refused.push(letter);
  // It comes back selected, so that someone who types on without looking doesn't add to it.
  if (isOurs(letter) && !line.value && document.activeElement === line) {
    offer(letter);
    line.select();
  }
  list();
});
list();
