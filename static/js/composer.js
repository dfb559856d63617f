// <form data-composer> writes a note. "@" cites an event, "#" a practice, and Enter sends.
// The field is cleared at once, and note-outbox.js sends the note in the background.
import { addChip, chipsOf, handleKey, loadLinks, offer, suggest } from "./note-links.js";
import { post, startOutbox } from "./note-outbox.js";

const composerOf = (element) => element.closest?.("[data-composer]");
// The form that edits a note is sent by htmx, like any other.
const edits = (form) => form.hasAttribute("hx-post");
const keyOf = (url, id) => `note:${url}:${id}`;
const draftKey = (form) => keyOf(form.getAttribute("action"), form.id);

function read(form) {
  const { text, private: secret, by_line: byLine } = form.elements;
  return { text: text.value, chips: chipsOf(form), private: secret?.checked, byLine: byLine?.checked };
}

function write(form, draft) {
  const { text, private: secret, by_line: byLine } = form.elements;
  text.value = draft.text;
  form.querySelector("[data-chips]").replaceChildren();
  draft.chips.forEach((chip) => addChip(form, chip));
  if (secret) secret.checked = Boolean(draft.private);
  if (byLine) byLine.checked = Boolean(draft.byLine);
  changed(form);
}

function changed(form) {
  const draft = read(form);
  const choice = form.querySelector("[data-by-line]");
  if (choice) choice.hidden = !draft.text.trim().includes("\n");
  if (choice?.hidden) form.elements.by_line.checked = false;
  suggest(form);
  sessionStorage.setItem(draftKey(form), JSON.stringify(draft));
}

function restore(form) {
  const draft = JSON.parse(sessionStorage.getItem(draftKey(form)));
  if (draft) write(form, draft);
}

// Puts a refused note back in its field, before whatever was typed since.
// If its form isn't on this page, the note is saved as that form's draft.
function takeBack({ url, form: id, draft }) {
  const form = document.getElementById(id);
  if (form?.getAttribute("action") !== url) return sessionStorage.setItem(keyOf(url, id), JSON.stringify(draft));
  const since = read(form);
  const text = [draft.text, since.text].filter(Boolean).join("\n");
  write(form, { ...draft, text, chips: [...draft.chips, ...since.chips], private: draft.private || since.private });
  const dialog = form.closest("dialog");
  if (dialog && !dialog.open) dialog.showModal();
}

function send(form, draft) {
  post({ url: form.getAttribute("action"), form: form.id, draft, waiting: form.dataset.waiting });
}

document.addEventListener("submit", (submit) => {
  const form = composerOf(submit.target);
  if (!form || edits(form)) return;
  submit.preventDefault();
  const draft = read(form);
  if (!draft.text.trim()) return form.elements.text.focus();
  send(form, draft);
  write(form, { text: "", chips: [] });
  offer(form);
  const dialog = form.closest("dialog");
  if (dialog) dialog.close();
  else form.elements.text.focus();
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { form, body } = ctx.request;
  if (form && composerOf(form)) chipsOf(form).forEach(({ kind, value }) => body.append(kind, value));
});

document.addEventListener("sent", ({ target }) => {
  if (composerOf(target)) sessionStorage.removeItem(draftKey(target));
});

document.addEventListener("keydown", (press) => {
  const form = composerOf(press.target);
  if (!form || press.target !== form.elements.text || press.isComposing) return;
  if (handleKey(form, press)) {
    press.preventDefault();
    changed(form);
  } else if (press.key === "Enter" && !press.shiftKey) {
    press.preventDefault();
    if ((press.ctrlKey || press.metaKey) && form.elements.private) form.elements.private.checked = true;
    form.requestSubmit();
  } else if (press.key === "Escape" && !form.closest("dialog")) press.target.blur();
});

document.addEventListener("input", ({ target, data, inputType }) => {
  const form = composerOf(target);
  if (!form) return;
  if (inputType === "insertFromPaste" && form.elements.by_line) form.elements.by_line.checked = true;
  else if (target === form.elements.text) offer(form, data);
  changed(form);
});

// A one-line field would join pasted lines into one.
document.addEventListener("paste", (paste) => {
  const form = composerOf(paste.target);
  const text = paste.clipboardData.getData("text").trim();
  if (!form || !paste.target.matches("input") || !text.includes("\n")) return;
  paste.preventDefault();
  send(form, { text, chips: chipsOf(form), byLine: true });
});

document.addEventListener("focusin", ({ target }) => {
  const form = composerOf(target);
  if (form && target === form.elements.text) loadLinks(form).then(() => suggest(form));
});

document.addEventListener("links:changed", ({ target }) => changed(target));

// Ignore a double tap's second click: it would hit the next note, which has just moved up.
document.addEventListener(
  "click",
  (click) => click.detail > 1 && click.target.closest(".note-tools") && click.stopPropagation(),
  true,
);

// The dialog that the server fills: a note to edit, or an action.
const sheet = document.getElementById("sheet");
if (sheet) {
  new MutationObserver(() => {
    sheet.querySelectorAll("[data-composer]").forEach(restore);
    if (!sheet.open) sheet.showModal();
    const field = sheet.querySelector("textarea[autofocus]");
    // Put the cursor at the end of a note, but select an action's text so that typing replaces it.
    field?.setSelectionRange(composerOf(field) ? field.value.length : 0, field.value.length);
    sheet.dispatchEvent(new CustomEvent("redrawn", { bubbles: true }));
  }).observe(sheet, { childList: true });
  // Closing the dialog discards the draft. A draft is only restored after a reload.
  sheet.addEventListener("close", () => {
    sheet.querySelectorAll("[data-composer]").forEach((form) => sessionStorage.removeItem(draftKey(form)));
  });
}

document.querySelectorAll("[data-composer]").forEach(restore);
startOutbox(takeBack);
