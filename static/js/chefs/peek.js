// A [data-peek] card shows its face while it is pressed. The state is on <body>, where a live
// update can't wipe it.

const GLANCE_MS = 4000;
let glance;

function peek(shown) {
  clearTimeout(glance);
  document.body.toggleAttribute("data-peeking", shown);
}

const onCard = ({ target }) => target.closest?.("[data-peek]");

document.addEventListener("pointerdown", (event) => onCard(event) && peek(true));
for (const release of ["pointerup", "pointercancel", "visibilitychange"]) {
  document.addEventListener(release, () => peek(false));
}
addEventListener("blur", () => peek(false));
// A long press would open the phone's menu.
document.addEventListener("contextmenu", (event) => onCard(event) && event.preventDefault());

// A keyboard or a screen reader can't hold a press, so the card shows for a few seconds.
document.addEventListener("click", (event) => {
  if (!onCard(event) || event.detail || event.pointerType) return;
  peek(true);
  glance = setTimeout(() => peek(false), GLANCE_MS);
});
