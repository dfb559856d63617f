// For each htmx request: adds the CSRF token, and shows the response's message as a toast.
// A form that went through gets a bubbling "sent" event.
import { reconnect } from "./live.js";
import { clearFailure, toast, toastOnNextPage } from "./toast.js";

const STALE = 409;
const DOUBLE_TAP_MS = 300;

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.headers["X-CSRFToken"] = document.querySelector("meta[name=csrf]")?.content ?? "";
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const { status, headers } = ctx.response;
  const form = ctx.request.form;
  form?.querySelectorAll("[aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
  if (status >= 400) return refused(form, status, ctx.text, headers);
  if (ctx.request.method === "GET") return;
  clearFailure();
  form?.dispatchEvent(new CustomEvent("sent", { bubbles: true }));
  // A live update may have removed the form from the page before this response came.
  if (form && !form.isConnected) document.dispatchEvent(new CustomEvent("sent", { detail: form }));
  const message = JSON.parse(headers.get("X-Toast"));
  if (message) (ctx.hx.redirect || ctx.hx.refresh ? toastOnNextPage : toast)(message);
});

document.addEventListener("htmx:error", () => toast(document.body.dataset.unsent, { failed: true }));

function refused(form, status, text, headers) {
  // An error that isn't plain text comes from a proxy, not from the app.
  const ours = headers.get("Content-Type")?.startsWith("text/plain");
  if (status === STALE) {
    form?.closest("dialog")?.close();
    reconnect();
  }
  toast(ours ? text : document.body.dataset.unsent, { failed: status !== STALE });
  const field = form?.querySelector(`[name="${headers.get("X-Field")}"]:not([type=hidden])`);
  field?.setAttribute("aria-invalid", "true");
  field?.focus();
}

// Ignore a double tap's second tap: it would answer the next question, already on screen.
let lastTap = { timeStamp: -Infinity };
document.addEventListener(
  "click",
  (click) => {
    const button = click.target.closest("button");
    const again =
      click.detail > 1 ||
      (click.pointerType === "touch" &&
        click.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(click.clientX - lastTap.clientX, click.clientY - lastTap.clientY) < 20);
    lastTap = click;
    if (again && button?.type === "submit" && button.form?.elements.prompt) click.preventDefault();
  },
  true,
);
