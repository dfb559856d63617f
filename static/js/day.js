// The agenda and seating pages: the print button, and "?open" to show the "open tables" dialog.

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

if (new URLSearchParams(location.search).has("open")) {
  history.replaceState(null, "", location.pathname);
  document.getElementById("open-tables")?.showModal();
}
