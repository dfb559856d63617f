// The projector in a corner of the console, for a coach who faces the room.

const preview = document.getElementById("preview");
const frame = preview.querySelector("iframe");

function show(on) {
  preview.hidden = !on;
  // Unload a closed preview, to free its connection.
  frame.contentWindow.location.replace(on ? frame.dataset.src : "about:blank");
  localStorage.setItem("preview", on ? "on" : "");
}

document.addEventListener("click", ({ target }) => target.closest("#preview-switch") && show(preview.hidden));
if (localStorage.getItem("preview")) show(true);
