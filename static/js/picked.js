// A tap on a note selects it alone, which shows its tools. Its box adds it to the selection.

const boxes = () => [...document.querySelectorAll(".note-pick input")];
const count = () => document.body.toggleAttribute("data-picked", boxes().filter((box) => box.checked).length > 1);

document.addEventListener("click", ({ target }) => {
  const box = target.closest(".note-card")?.querySelector(".note-pick input");
  if (!box || target.closest("a, button, summary, label") || String(getSelection())) return;
  const select = !box.checked;
  boxes().forEach((each) => (each.checked = each === box && select));
  count();
});

for (const event of ["change", "redrawn"]) document.addEventListener(event, count);
document.addEventListener("reset", () => setTimeout(count));
