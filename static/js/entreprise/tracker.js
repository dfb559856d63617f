// Entering a paper table's cards.

// The dialog opens once its content has come, and is emptied when it closes: it is never blank,
// and never shows another company's buttons.
const dialog = document.getElementById("company-dialog");
if (dialog) {
  const open = () => dialog.querySelector("header") && !dialog.open && dialog.showModal();
  new MutationObserver(open).observe(dialog, { childList: true });
  dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
}

// A stale form that stays open, with what was typed in it, can be sent again.
document.addEventListener("refreshed", ({ target: form, detail: fresh }) => {
  if (form.elements.prompt) form.elements.prompt.value = fresh.elements.prompt.value;
});

// In the sheet, Enter goes to the next cell rather than send half a game.
document.addEventListener("keydown", (press) => {
  if (press.key !== "Enter" || !press.target.matches(".sheet input")) return;
  press.preventDefault();
  const fields = Array.from(press.target.form.elements);
  fields[fields.indexOf(press.target) + 1].focus();
});
