// <button data-copy="id" data-copied="message"> copies that field's text.
import { toast } from "./toast.js";

document.addEventListener("click", ({ target }) => {
  const { copy, copied } = target.closest("button")?.dataset ?? {};
  if (!copy) return;
  // The clipboard API is missing on a tablet, which connects over plain http.
  document.getElementById(copy).select();
  if (document.execCommand("copy")) toast(copied);
});
