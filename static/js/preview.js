// The projector in a corner of the console, for a coach who faces the room.

const button = document.getElementById("preview-switch");
const preview = document.getElementById("preview");
const frame = preview.querySelector("iframe");

function show(on) {
  button.ariaPressed = on;
  preview.hidden = !on;
  // Unload a closed preview, to free its connection.
  frame.contentWindow.location.replace(on ? frame.dataset.src : "about:blank");
  localStorage.setItem("preview", on ? "on" : "");
}

button.addEventListener("click", () => show(preview.hidden));
if (localStorage.getItem("preview")) show(true);
