// A card just laid is shown large, then flies to its place. The newest replaces the last.

const SHOWN_MS = 6000;
const FLIGHT_MS = 500;
// With more tables, cards come so often that only those of the table on show are shown.
const FEW_TABLES = 3;

let seen = new Map(); // by table on screen, the latest laying that it has had
let scene;
let showing;

function dismiss() {
  clearTimeout(showing?.timer);
  showing?.copy.remove();
  showing = undefined;
}

function land() {
  const { copy } = showing;
  const from = copy.getBoundingClientRect();
  const to = document.getElementById(copy.dataset.lands)?.getBoundingClientRect();
  if (!to?.width || matchMedia("(prefers-reduced-motion: reduce)").matches) return dismiss();
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  const transform = `translate(${x}px, ${y}px) scale(${to.width / from.width})`;
  copy.animate({ transform, opacity: 0.3 }, { duration: FLIGHT_MS, easing: "ease-in", fill: "forwards" });
  showing.timer = setTimeout(dismiss, FLIGHT_MS);
}

function show(board) {
  dismiss();
  const copy = board.querySelector(".spotlight").cloneNode(true);
  copy.hidden = false;
  copy.setAttribute("aria-hidden", "true"); // the last move is already told
  // Outside the live region, which a redraw would take it from.
  document.querySelector("main").append(copy);
  showing = { copy, ...board.dataset, timer: setTimeout(land, SHOWN_MS) };
}

function look() {
  const boards = [...document.querySelectorAll(".board[data-table]")];
  const sceneNow = document.querySelector(".scene")?.id;
  const before = sceneNow === scene ? seen : new Map();
  scene = sceneNow;
  seen = new Map();
  let stillThere = false;
  let newest;
  for (const board of boards) {
    const { table, laid = 0 } = board.dataset;
    seen.set(table, Math.max(laid, before.get(table) ?? 0));
    if (!board.querySelector(".spotlight")) continue;
    if (showing?.table === table && showing.laid === laid) stillThere = true;
    // A table that has only just come on screen has no news.
    if (+laid > before.get(table) && (boards.length <= FEW_TABLES || !board.closest("[hidden]"))) newest = board;
  }
  if (newest) show(newest);
  else if (!stillThere) dismiss();
}

document.addEventListener("redrawn", look);
look();
