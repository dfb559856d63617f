// Raised hands. A count that was typed, but not entered, still counts when the vote closes.

const typed = new Map(); // a field's id: its count, and where its form posts

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-hands]")) return;
  if (target.value.trim()) typed.set(target.id, { dots: target.value, url: target.form.getAttribute("action") });
  else typed.delete(target.id);
});

// With an empty field, each tap is one hand, however quick. A typed count is taken once.
const DOUBLE_TAP_MS = 400;
let countedAt = -Infinity;

document.addEventListener("submit", (submit) => {
  const field = submit.target.querySelector("[data-hands]");
  if (!field) return;
  if (submit.timeStamp - countedAt < DOUBLE_TAP_MS && !typed.has(field.id)) {
    submit.preventDefault();
    submit.stopPropagation();
  } else if (field.value) countedAt = submit.timeStamp;
}, true);

// A count that has left, by its own form or with the close, must not leave again.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { form, body } = ctx.request;
  const field = form?.querySelector("[data-hands]");
  typed.delete(field?.id);
  if (!form?.matches("[data-closes-vote]")) return;
  typed.forEach((count, id) => {
    body.set(id, count.dots);
    count.withClose = true;
  });
});

// The vote was closed some other way: by the next phase, or from another console.
document.addEventListener("redrawn", () => {
  typed.forEach(({ dots, url, withClose }, id) => {
    if (document.getElementById(id)) return;
    typed.delete(id);
    if (!withClose) htmx.ajax("POST", url, { values: { change: 1, dots } });
  });
});
