// <form data-draft> keeps what was typed or ticked across a reload until it is sent;
// it is then cleared, as is a <form data-reset>. A field named form_key gets a
// random value for each thing sent.

const TYPED = "textarea[name], select[name], input[name]:not([type=hidden], [type=file], [type=radio])";

const keyOf = (form) => `draft:${form.getAttribute("action")}:${form.dataset.draft}`;
const isBox = (field) => field.type === "checkbox";
const nameOf = (field) => (isBox(field) ? `${field.name}=${field.value}` : field.name);
const propertyOf = (field) => (isBox(field) ? "checked" : "value");

function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const restored = new WeakSet();

function restore() {
  for (const form of document.querySelectorAll("form[data-draft]")) {
    const draft = JSON.parse(sessionStorage.getItem(keyOf(form))) ?? {};
    for (const field of form.querySelectorAll(TYPED)) {
      if (!restored.has(field) && nameOf(field) in draft) field[propertyOf(field)] = draft[nameOf(field)];
      restored.add(field);
    }
  }
}

document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.matches("[data-draft]")) return;
  const typed = Array.from(form.querySelectorAll(TYPED), (field) => [nameOf(field), field[propertyOf(field)]]);
  sessionStorage.setItem(keyOf(form), JSON.stringify(Object.fromEntries(typed)));
});

// The form_key is kept here, not in its field, where a live update would wipe it.
const keys = new WeakMap();
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { form, body } = ctx.request;
  if (!form?.elements.form_key) return;
  if (!keys.has(form)) keys.set(form, randomKey());
  body.set("form_key", keys.get(form));
});

document.addEventListener("sent", ({ target, detail }) => {
  const form = detail ?? target;
  keys.delete(form);
  sessionStorage.removeItem(keyOf(form));
  if (form.matches("[data-draft], [data-reset]")) form.reset();
});

document.addEventListener("redrawn", restore);
restore();
