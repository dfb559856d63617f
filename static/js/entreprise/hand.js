// Counts what is ticked in a turn's form, and enables its button when the move is complete.
// The form says what is allowed, and the server checks again.

const ticked = (form, name) => Array.from(form.querySelectorAll(`[name=${name}]:checked`));
const boxesOf = (form) => Array.from(form.querySelectorAll("[type=checkbox], [type=radio]"));
const tickedAt = new WeakMap();
let shownTurn;

// One tick too many unticks the oldest box, so that changing one's mind takes one tap.
function release(boxes, most) {
  boxes.sort((a, b) => (tickedAt.get(b) ?? 0) - (tickedAt.get(a) ?? 0));
  for (const box of boxes.slice(most)) box.checked = false;
}

// Each product gets a team: the best free one, unless another was ticked.
function matchTeams(form) {
  const products = ticked(form, "cards").length;
  release(ticked(form, "teams"), products);
  for (const team of form.querySelectorAll("[name=teams]")) {
    if (ticked(form, "teams").length < products) team.checked = true;
  }
}

function tally(form) {
  const [cards, teams] = [ticked(form, "cards").length, ticked(form, "teams").length];
  if (form.dataset.verb === "lay") {
    const offer = ticked(form, "card")[0]?.dataset;
    if (!offer) return { whole: false };
    const count = cards + teams * (form.querySelector("[data-worth]")?.dataset.worth ?? 0);
    const whole = offer.payments.split(" ").includes(`${cards}+${teams}`);
    return { count, goal: Number(offer.cost), whole, counted: offer.counted };
  }
  const goal = Number(form.querySelector("[data-most]").dataset.most);
  if (form.dataset.verb === "deploy") return { count: teams, goal, whole: teams > 0 };
  if (form.dataset.verb === "develop") return { count: cards, goal, whole: cards > 0 && cards === teams };
  return { count: cards, goal, whole: cards === goal };
}

function show(form) {
  if (!form.querySelector(".hand-bar")) return;
  const { count, goal, whole, counted } = tally(form);
  const label = form.querySelector(".hand-counted");
  label.textContent = counted ?? label.dataset.text;
  form.querySelector(".hand-count").textContent = goal === undefined ? "" : `${count} / ${goal}`;
  form.querySelector(".hand-over").hidden = whole || !(count > goal);
  form.querySelector(".hand-confirm").disabled = !whole;
}

document.addEventListener("change", ({ target: box, timeStamp }) => {
  const form = box.closest(".hand-turn");
  if (!form) return;
  tickedAt.set(box, timeStamp);
  const most = box.closest("[data-most]")?.dataset.most;
  if (most) release(ticked(form, box.name), Number(most));
  if (box.name === "card") release([...ticked(form, "cards"), ...ticked(form, "teams")], 0);
  if (form.dataset.verb === "develop") {
    // A team that was ticked before any card stays ticked.
    if (box.name === "cards" || (box.checked && ticked(form, "cards").length)) matchTeams(form);
  }
  show(form);
  sessionStorage.setItem("hand", JSON.stringify({ turn: form.id, ticks: boxesOf(form).map((each) => each.checked) }));
});

// Restores the ticks: a phone that sleeps may reload the page while its group is still deciding.
function restoreTicks(form) {
  const { turn, ticks } = JSON.parse(sessionStorage.getItem("hand")) ?? {};
  if (form && form.id === turn) boxesOf(form).forEach((box, index) => (box.checked = ticks[index]));
}

function redrawn() {
  const form = document.querySelector(".hand-turn");
  if (form) show(form);
  if (form?.id !== shownTurn && !document.activeElement.matches("textarea, [type=text]")) {
    scrollTo(0, 0);
    if (form && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }
  shownTurn = form?.id;
}

document.addEventListener("redrawn", redrawn);
restoreTicks(document.querySelector(".hand-turn"));
shownTurn = document.querySelector(".hand-turn")?.id;
redrawn();
