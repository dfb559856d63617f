// Entering a paper table's cards.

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
