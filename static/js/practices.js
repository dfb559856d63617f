// The search is kept in the URL, so that a link or the Back button restores it.
import "./filter.js";

const field = document.querySelector("input[name=q]");

field.addEventListener("input", () => {
  const query = field.value ? `?${new URLSearchParams({ q: field.value })}` : "";
  history.replaceState(null, "", location.pathname + query);
});
field.dispatchEvent(new Event("input", { bubbles: true }));
