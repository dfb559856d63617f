// <form data-draft> keeps what was typed or ticked across a reload until it is sent, and says when
// it brings it back. Once sent it is cleared, as is a <form data-reset>, unless it is one that
// saves itself as it is typed: <form data-autosave>.
import { fieldsOf, notify, texts } from "./notice.js";
import { isTick, isTouched } from "./stale.js";

const keyOf = (form) => `draft:${form.getAttribute("action")}:${form.dataset.draft}`;
const nameOf = (field) => field.id || (isTick(field) ? `${field.name}=${field.value}` : field.name);
const propertyOf = (field) => (isTick(field) ? "checked" : "value");

const restored = new WeakSet();

function restore() {
  for (const form of document.querySelectorAll("form[data-draft]")) {
    const { typed = {}, seen } = JSON.parse(sessionStorage.getItem(keyOf(form))) ?? {};
    const fields = fieldsOf(form).filter((field) => !restored.has(field));
    fields.forEach((field) => restored.add(field));
    const drafted = fields.filter((field) => nameOf(field) in typed);
    drafted.forEach((field) => (field[propertyOf(field)] = typed[nameOf(field)]));
    if (!drafted.some(isTouched)) continue;
    // The draft was typed over the rows as they were then.
    if (seen) form.dataset.seen = seen;
    form.toggleAttribute("data-edited", true);
    notify(form, texts.restored);
    form.dispatchEvent(new CustomEvent("restored", { bubbles: true }));
  }
}

// Only what was touched, so that the other fields show what is stored.
function keep(form) {
  if (!form?.matches("[data-draft]")) return;
  const typed = fieldsOf(form).filter(isTouched).map((field) => [nameOf(field), field[propertyOf(field)]]);
  sessionStorage.setItem(keyOf(form), JSON.stringify({ typed: Object.fromEntries(typed), seen: form.dataset.seen }));
}

document.addEventListener("input", ({ target }) => keep(target.form));
document.addEventListener("refreshed", ({ target }) => keep(target));
document.addEventListener("reset", ({ target }) => sessionStorage.removeItem(keyOf(target)));

// What was typed while the answer was on its way is the start of the next entry.
const sentValues = new WeakMap();
const valuesOf = (form) => fieldsOf(form).map((field) => field[propertyOf(field)]);
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.form && ctx.request.method === "POST") sentValues.set(ctx.request.form, valuesOf(ctx.request.form));
});

document.addEventListener("sent", ({ target, detail }) => {
  const form = detail ?? target;
  sessionStorage.removeItem(keyOf(form));
  if (form.matches("[data-autosave]")) return saved(form);
  if (!form.matches("[data-draft], [data-reset]")) return;
  const [sent, now] = [sentValues.get(form) ?? [], valuesOf(form)];
  form.reset();
  fieldsOf(form).forEach((field, index) => {
    const [before, since] = [sent[index], now[index]];
    if (typeof before !== "string" || before === since || field.options) return;
    field.value = since.startsWith(before) ? since.slice(before.length) : since;
    keep(form);
  });
});

function saved(form) {
  const sent = sentValues.get(form) ?? [];
  fieldsOf(form).forEach((field, index) => (field.defaultValue = sent[index] ?? field.defaultValue));
  form.toggleAttribute("data-edited", fieldsOf(form).some(isTouched));
  keep(form);
}

// What was typed just before a reload is saved once htmx has started.
addEventListener("load", () => {
  document.querySelectorAll("[data-autosave][data-edited]").forEach((form) => form.dispatchEvent(new Event("change")));
});

document.addEventListener("redrawn", restore);
restore();
