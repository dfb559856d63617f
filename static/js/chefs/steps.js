// The Consultant's screen. It scrolls to the top at each new step.

const present = () => document.querySelector("[data-top]");
const nameOf = (step) => step?.querySelector("h2").textContent + step?.querySelector(".chefs-speech")?.textContent;
let last = nameOf(present());

// On a laptop, the console's header would push the names off the screen.
function toTheTop() {
  const desk = document.querySelector(".console #chefs-desk");
  if (desk) scrollBy(0, desk.getBoundingClientRect().top);
  else scrollTo(0, 0);
}

if (document.querySelector(".console .leading")) toTheTop();

document.addEventListener("redrawn", () => {
  const step = present();
  if (!step || nameOf(step) === last) return;
  last = nameOf(step);
  toTheTop();
  // The focused button is gone, so move the keyboard's focus to the new title.
  if (document.activeElement === document.body) {
    const title = step.querySelector("h2");
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
  }
});

// On a phone, a full table's names may run below the screen. A button at the bottom scrolls
// them all into view, with the confirm button.

const allNames = document.querySelector("#chefs-all-names");
const names = () => document.querySelector(".phone .chefs-picks.crowded");

function offerNames() {
  const picks = names();
  // Once "nobody" is chosen, the confirm button covers the bottom of the screen.
  const foot = picks?.querySelector(":checked") ? document.querySelector(".chefs-confirm").offsetHeight : 0;
  const outOfSight = picks && picks.getBoundingClientRect().bottom > innerHeight - foot + 1;
  allNames.style.marginBottom = `${foot}px`;
  allNames.hidden = !outOfSight || picks.querySelector(":checked:not([value=nobody])") !== null;
}

const showNames = () => names().closest("form").scrollIntoView({ block: "end" });

allNames.addEventListener("click", showNames);
document.addEventListener("change", ({ target }) => {
  // The confirm button has just appeared, and may cover the second name to tick.
  if (target.matches(".phone .crowded [type=checkbox]")) showNames();
});
for (const event of ["redrawn", "change", "scroll"]) document.addEventListener(event, offerNames);
addEventListener("resize", offerNames);
document.fonts.ready.then(offerNames);

// Total the counts of raised hands as they are typed.

function addHands() {
  const total = document.querySelector("#chefs-hands-counted");
  const fields = [...document.querySelectorAll("input[name=hands]")];
  if (total) total.value = fields.reduce((sum, field) => sum + Number(field.value), 0);
}

for (const event of ["input", "redrawn"]) document.addEventListener(event, addHands);
