// [data-key="n"] is pressed by that key, or focused if it is a field. Several keys may be listed.

const TYPING = "input:not([type=checkbox]), textarea, select";
// A presenter's clicker sends these, wherever the cursor is.
const CLICKER = ["PageDown", "PageUp"];
const ARROWS = ["ArrowLeft", "ArrowRight"];

// A key that an input method takes (Japanese, Chinese…) reaches no handler of any script. Safari ends
// the composition before it sends the Enter that confirms it, so only the key's code tells.
const INPUT_METHOD = 229;
addEventListener(
  "keydown",
  (press) => {
    if (!press.isComposing && press.keyCode !== INPUT_METHOD) return;
    press.stopImmediatePropagation();
    if (!press.isComposing && press.key === "Enter") press.preventDefault();
  },
  true,
);

document.addEventListener("keydown", (press) => {
  if (press.ctrlKey || press.metaKey || press.altKey || press.repeat || press.defaultPrevented) return;
  // The mirrored bar's fields keep the focus, so arrows act as shortcuts while the field is empty.
  const betweenEntries = press.target.matches(".mirror-bar > form :placeholder-shown") && ARROWS.includes(press.key);
  if (press.target.matches(TYPING) && !CLICKER.includes(press.key) && !betweenEntries) return;
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = Array.from(scope.querySelectorAll("[data-key]:not(:disabled)")).find((candidate) =>
    candidate.dataset.key.split(" ").includes(press.key),
  );
  if (!control) return;
  press.preventDefault();
  if (control.matches(TYPING)) control.focus();
  else control.click();
});
