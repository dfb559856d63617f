// Entering a paper table's cards.

// Empty the dialog when it closes, so that it never opens on another company's buttons.
document.getElementById("company-dialog")?.addEventListener("close", ({ target }) => {
  if (!target.open) target.replaceChildren();
});

// In the sheet, Enter goes to the next cell rather than send half a game.
document.addEventListener("keydown", (press) => {
  if (press.key !== "Enter" || !press.target.matches(".sheet input")) return;
  press.preventDefault();
  const fields = Array.from(press.target.form.elements);
  fields[fields.indexOf(press.target) + 1].focus();
});
