// On a device that several companies see, a hand hides again by itself and leaves no history.

// Long enough to see what a move has drawn.
const AFTER_MOVE_MS = 8000;
const IDLE_MS = 120000;

const hide = document.getElementById("hide-hand");
let timer;

document.addEventListener("click", (click) => {
  const link = click.target.closest("a[data-forget]");
  if (!link) return;
  click.preventDefault();
  location.replace(link.href);
});

function hideLater() {
  clearTimeout(timer);
  const delay = document.querySelector(".hand-turn") ? IDLE_MS : AFTER_MOVE_MS;
  timer = setTimeout(() => location.replace(hide.href), delay);
}

if (hide) {
  for (const sign of ["redrawn", "pointerdown", "keydown", "scroll"]) document.addEventListener(sign, hideLater);
  hideLater();
  // Back and Forward may be pressed by whoever holds the device next.
  addEventListener("pageshow", ({ persisted }) => persisted && location.replace(hide.href));
  if (performance.getEntriesByType("navigation")[0]?.type === "back_forward") location.replace(hide.href);
  else hide.dataset.askedFor = "";
}
