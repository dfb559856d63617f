// The Report tab's two buttons that need a script: copy the actions, and print the preview.
import { toast } from "./toast.js";

document.addEventListener("click", ({ target }) => {
  const { copy, copied, print } = target.closest("button")?.dataset ?? {};
  if (print) document.getElementById(print).contentWindow.print();
  if (!copy) return;
  // The clipboard API is missing on a tablet, which connects over plain http.
  document.getElementById(copy).select();
  if (document.execCommand("copy")) toast(copied);
});
