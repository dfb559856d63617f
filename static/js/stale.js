// A form sends the stamps in its data-seen, and the server refuses it if those rows have changed.
// The form then keeps what the person touched, takes the rest afresh, and says what is stored.
// It gets a bubbling "refreshed" event, whose detail is the fresh form.
import { fieldsOf, notify, texts } from "./notice.js";

export const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const valueOf = (field) => (isTick(field) ? field.checked : field.value);
const storedOf = (field) => {
  if (field.options) return (field.querySelector("[selected]") ?? field.options[0])?.value;
  return isTick(field) ? field.defaultChecked : field.defaultValue;
};
export const isTouched = (field) => valueOf(field) !== storedOf(field);

function addStamps(ctx) {
  const seen = ctx.sourceElement.closest("[data-seen]")?.dataset.seen;
  if (seen && ctx.request.method === "POST") ctx.request.body.set("seen", seen);
}
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => addStamps(ctx));
// A request that waited behind its form's previous one must not be stale by that one's change.
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.matches("[hx-sync*=queue]")) addStamps(ctx);
});

// While a form is being edited, a live update changes neither its stamps nor what was typed.
document.addEventListener("input", ({ target: { form } }) => form?.toggleAttribute("data-edited", true));
document.addEventListener("reset", ({ target }) => target.removeAttribute("data-edited"));
document.addEventListener("sent", ({ target, detail }) => (detail ?? target).removeAttribute("data-edited"));
htmx.registerExtension("stale", {
  htmx_before_morph_attr(element, { attrName }) {
    if (attrName === "data-seen") return !(element.matches("[data-edited]") && fieldsOf(element).some(isTouched));
    return !(attrName === "value" && element.form?.matches("[data-edited]") && !isTick(element) && element.matches("input:not([type=hidden])") && isTouched(element));
  },
});

// This page's own change makes none of its forms stale.
export function restamp(stamps) {
  for (const element of stamps ? document.querySelectorAll("[data-seen]") : []) {
    element.dataset.seen = element.dataset.seen.replace(/\S+/g, (stamp) => stamps[stamp] ?? stamp);
  }
}

// Where a dialog's content came from, to fetch it again.
const sources = new WeakMap();
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.request.method === "GET" && ctx.target) sources.set(ctx.target, ctx.request.action);
});

async function freshCopy(form) {
  let holder = form;
  while (holder && !sources.has(holder)) holder = holder.parentElement;
  const response = await fetch(sources.get(holder) ?? location.href).catch(() => null);
  if (!response?.ok) return null;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return Array.from(page.forms).find((other) => other.getAttribute("action") === form.getAttribute("action"));
}

function describe(field) {
  const label = field.closest("label")?.querySelector("span")?.textContent ?? field.getAttribute("aria-label");
  const value = isTick(field) ? texts[field.checked] : (field.selectedOptions?.[0]?.textContent ?? field.value);
  return `• ${label?.trim() ?? field.name} – ${value}`;
}

export async function refresh(form) {
  const fresh = await freshCopy(form);
  if (!fresh) return;
  const differences = [];
  for (const field of fieldsOf(form)) {
    const same = (other) => other.name === field.name && (!isTick(field) || other.value === field.value);
    const stored = fieldsOf(fresh).find(same);
    if (!stored || valueOf(stored) === valueOf(field)) continue;
    differences.push(describe(stored));
    if (isTouched(field)) continue;
    if (isTick(field)) field.checked = field.defaultChecked = stored.checked;
    else field.value = field.defaultValue = stored.value;
  }
  form.dataset.seen = fresh.dataset.seen ?? "";
  if (differences.length) notify(form, [texts.nowStored, ...differences].join("\n"));
  form.dispatchEvent(new CustomEvent("refreshed", { bubbles: true, detail: fresh }));
}
