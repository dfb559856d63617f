// Every POST gets a random form_key, by which the server acts once however often it is sent.
// One that got no answer keeps its key, marks its form, and can be sent again as it was.
import { fieldsOf, notify, texts } from "./notice.js";

const banner = document.getElementById("unsent");
const unanswered = new Map(); // by address and content
const tracked = new WeakMap(); // by htmx's request
let resending;

export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const failed = () => [...unanswered.values()].filter((request) => request.failed);
const savesItself = ({ source }) => source.matches('[hx-trigger="change"], [data-autosave]');

// On the window, so that it comes after the scripts that add to a request's body.
addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { method, action, body, form, submitter } = ctx.request;
  // A request that only fills part of the page changes nothing, and is asked again by itself.
  if (method !== "POST" || ctx.sourceElement.matches("[hx-target]")) return;
  const again = resending?.action === action;
  if (again) {
    [...body.keys()].forEach((name) => body.delete(name));
    resending.entries.forEach((entry) => body.append(...entry));
  }
  const entries = [...body];
  // Two quick taps on a button that counts them are two requests, however alike.
  const tap = submitter?.matches("[data-repeats]") && randomKey();
  const content = again ? resending.content : JSON.stringify([action, entries.filter(([name]) => name !== "seen"), tap || ""]);
  const source = form ?? ctx.sourceElement;
  // What a form sends now replaces what it failed to send before.
  failed().forEach((old) => old.source === source && old.content !== content && unanswered.delete(old.content));
  if (!unanswered.has(content)) unanswered.set(content, { content, action, entries, form, source, key: randomKey() });
  tracked.set(ctx, unanswered.get(content));
  body.set("form_key", unanswered.get(content).key);
});

export function answered(ctx) {
  const request = tracked.get(ctx);
  if (request?.failed) delete request.form?.dataset.notice;
  unanswered.delete(request?.content);
  banner.hidden = !failed().length;
}

// False for a request that can't be sent again.
export function markUnsent(ctx) {
  const request = tracked.get(ctx);
  if (!request) return false;
  request.failed = true;
  notify(request.form, texts.notSent);
  // Outside an open dialog, its buttons couldn't be pressed.
  (document.querySelector("dialog[open]") ?? document.body).append(banner);
  banner.hidden = false;
  return true;
}

async function sendAgain(requests) {
  for (const request of requests) {
    const { action, source, form } = request;
    // If the person has typed since, their form is sent as it now is.
    const typed = (field) => field.matches("textarea, [type=text]") && !request.entries.some(([name, value]) => name === field.name && value === field.value);
    resending = fieldsOf(form).some(typed) ? undefined : request;
    const sent = htmx.ajax("POST", action, { source: source.isConnected ? source : document.body });
    await sent.finally(() => (resending = undefined));
  }
}

banner.querySelector("[data-again]").addEventListener("click", () => sendAgain(failed()));
banner.querySelector("[data-give-up]").addEventListener("click", () => {
  for (const request of failed()) {
    if (savesItself(request)) request.form?.reset();
    unanswered.delete(request.content);
  }
  banner.hidden = true;
});
document.addEventListener("close", () => document.body.append(banner), true);
// A button pressed a while ago may no longer be wanted, but a form that saves itself still is.
document.addEventListener("reconnected", () => sendAgain(failed().filter(savesItself)));
