// The agenda and seating pages: the print button, and a new step's length.

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// A new step of play is offered the usual length of what is chosen.
document.addEventListener("change", ({ target: { form } }) => {
  const usual = form?.matches(".agenda-new") && form.elements.kind.value === "play" && form.elements.game.selectedOptions[0].dataset.minutes;
  if (usual && form.elements.minutes.value === form.elements.minutes.defaultValue) form.elements.minutes.value = usual;
});
