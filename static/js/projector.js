// The projector never scrolls and needs no touch: it condenses, and it turns pages.
//
// [data-fit="3"] gets data-density 0, 1, 2 then 3, until it and its [data-box] hold their content.
// The children of [data-pages] are shown in turn. In an .in-turn, the page's tile is marked.

const PAGE_MS = 10000;
const FORMS = { ArrowRight: "day-next", PageDown: "day-next", " ": "day-next", ArrowLeft: "day-back", PageUp: "day-back" };
let turn = 0;

const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function arrange() {
  for (const { children } of document.querySelectorAll("[data-pages]")) {
    Array.from(children).forEach((page, index) => (page.hidden = index !== turn % children.length));
  }
  const tiles = document.querySelectorAll(".in-turn .tile");
  tiles.forEach((tile, index) => tile.classList.toggle("on-show", index === turn % tiles.length));
  for (const strip of document.querySelectorAll(".in-turn .strip")) strip.hidden = !strip.querySelector(".on-show");
  for (const area of document.querySelectorAll("[data-fit]")) {
    const boxes = [area, ...area.querySelectorAll("[data-box]")];
    area.dataset.density = 0;
    while (+area.dataset.density < +area.dataset.fit && boxes.some(spills)) area.dataset.density++;
  }
}

setInterval(() => arrange(turn++), PAGE_MS);
document.addEventListener("redrawn", arrange);
addEventListener("resize", arrange);
document.fonts.ready.then(arrange);
arrange();

let still;
document.addEventListener("pointermove", () => {
  document.body.classList.add("pointing");
  clearTimeout(still);
  still = setTimeout(() => document.body.classList.remove("pointing"), 2000);
});

document.querySelector(".fullscreen").addEventListener("click", ({ currentTarget }) => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
  currentTarget.blur();
});

// The projector's pass is read-only. When the clicker's keys land in the projector's window,
// they are forwarded to the console that is open in the same browser.
if (!document.body.matches(".mirrored")) {
  const consoles = new BroadcastChannel(`clicker-${document.body.dataset.workshop}`);
  document.addEventListener("keydown", ({ key, target, repeat }) => {
    const screen = document.querySelector(".projector-screen");
    if (target !== document.body || repeat) return;
    if (key in FORMS) consoles.postMessage({ form: FORMS[key], at: String(Date.now()) });
    if (key === "b" || key === ".") consoles.postMessage({ blank: !screen.matches(".blank") });
  });
}

// The browser drops this lock whenever the page is hidden. It offers none over plain HTTP, so
// only on the laptop itself or behind an HTTPS proxy.
function stayAwake() {
  if (!document.hidden && window === top) navigator.wakeLock?.request("screen").catch(() => {});
}
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
