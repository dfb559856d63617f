// The Consultant's screen. A new step is read from its top, wherever the last one was answered.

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
  // The button that had the focus is gone: a keyboard goes on from the new title.
  if (document.activeElement === document.body) {
    const title = step.querySelector("h2");
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
  }
});

// On a phone, a full table's names may end below the screen. One tap under the thumb brings them
// all up, with the button that confirms.

const allNames = document.querySelector("#chefs-all-names");
const names = () => document.querySelector(".phone .chefs-picks.crowded");

function offerNames() {
  const picks = names();
  // Once "nobody" is chosen, the button that confirms holds the foot of the screen.
  const foot = picks?.querySelector(":checked") ? document.querySelector(".chefs-confirm").offsetHeight : 0;
  const outOfSight = picks && picks.getBoundingClientRect().bottom > innerHeight - foot + 1;
  allNames.style.marginBottom = `${foot}px`;
  allNames.hidden = !outOfSight || picks.querySelector(":checked:not([value=nobody])") !== null;
}

const showNames = () => names().closest("form").scrollIntoView({ block: "end" });

allNames.addEventListener("click", showNames);
document.addEventListener("change", ({ target }) => {
  // The second of a pair may be behind the button that has just come up.
  if (target.matches(".phone .crowded [type=checkbox]")) showNames();
});
for (const event of ["redrawn", "change", "scroll"]) document.addEventListener(event, offerNames);
addEventListener("resize", offerNames);
document.fonts.ready.then(offerNames);

// The hands are added up as they are typed.

function addHands() {
  const total = document.querySelector("#chefs-hands-counted");
  const fields = [...document.querySelectorAll("input[name=hands]")];
  if (total) total.value = fields.reduce((sum, field) => sum + Number(field.value), 0);
}

for (const event of ["input", "redrawn"]) document.addEventListener(event, addHands);
