// One message at a time, at the top of the screen.

const CARRIED = "toast";
const announcer = document.getElementById("announcer");
let shown;

export function toast(text, { failed = false } = {}) {
  shown?.remove();
  const box = Object.assign(document.createElement("p"), { textContent: text });
  box.className = failed ? "toast failed" : "toast";
  // The toast goes inside any open dialog, or the backdrop would hide it.
  const dialog = document.querySelector("dialog[open]");
  if (failed || dialog) box.role = "alert";
  else {
    box.ariaHidden = "true";
    announcer.textContent = text;
  }
  (dialog ?? document.body).append((shown = box));
  setTimeout(() => box.remove(), (failed ? 7000 : 2000) + 40 * text.length);
}

export function toastOnNextPage(text) {
  sessionStorage.setItem(CARRIED, text);
}

export function clearFailure() {
  if (shown?.classList.contains("failed")) shown.remove();
}

const carried = sessionStorage.getItem(CARRIED);
sessionStorage.removeItem(CARRIED);
if (carried) toast(carried);
