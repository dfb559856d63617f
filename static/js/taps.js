// The answer to a tap is on screen before the second tap of a double tap, which would then press
// whatever took the button's place, on this page or on the next. That second tap is dropped.

const DOUBLE_TAP_MS = 350;
const NEAR_PX = 24;
const CONTROLS = "button, a[href], [hx-get], [hx-post]";
const LAST = "last-tap"; // in sessionStorage, as a link's double tap ends on another page

let touching = false;
let lastControl;

// On an iPhone, a click's own pointerType is missing, and its detail never counts up.
document.addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType !== "mouse"), true);

function isSecondTap({ detail, clientX, clientY }) {
  const last = JSON.parse(sessionStorage.getItem(LAST));
  if (!last || detail === 0) return false; // a key, or a script
  const soon = touching ? Math.abs(Date.now() - last.at) < DOUBLE_TAP_MS : detail > 1;
  return soon && Math.hypot(clientX - last.x, clientY - last.y) < NEAR_PX;
}

// A button that only counts in the page, such as a dot on a ballot, may be tapped in a burst.
const countsInPage = (control) => control?.matches("button[type=button]:not([hx-get], [hx-post], [data-open])");

document.addEventListener(
  "click",
  (click) => {
    const control = click.target.closest(CONTROLS);
    const burst = control === lastControl && (countsInPage(control) || control?.matches("[data-repeats]"));
    if (isSecondTap(click) && !burst) {
      click.preventDefault();
      return click.stopImmediatePropagation();
    }
    lastControl = control;
    const tap = control && click.detail ? { at: Date.now(), x: click.clientX, y: click.clientY } : null;
    sessionStorage.setItem(LAST, JSON.stringify(tap));
  },
  true,
);
