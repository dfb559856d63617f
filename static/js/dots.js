// A phone's ballot. Its dots stay in sessionStorage, and can be moved, until all are sent at once.
// They are sent with a random key, so that only this phone can replace them with others.

const ballot = () => document.querySelector("[data-vote]");
const nameOf = (form) => `dots:${form.dataset.ballot}`;
const kept = (form) => JSON.parse(sessionStorage.getItem(nameOf(form))) ?? { dots: [] };
const keep = (form, changes) => sessionStorage.setItem(nameOf(form), JSON.stringify({ ...kept(form), ...changes }));
// A dot on a note that the coach has since withdrawn can be spent again.
const dotsOn = (form) => kept(form).dots.filter((id) => form.querySelector(`[data-note="${id}"]`));
let lastSent; // the body of the last request

function draw() {
  const form = ballot()?.querySelector(".answer-ballot");
  if (!form) return;
  const { counted, changing, tried } = kept(form);
  if (counted || changing) ballot().toggleAttribute("data-voted", !changing);
  ballot().querySelector(".answer-thanks button").hidden = !tried;
  form.querySelector(".answer-standing").hidden = !changing;
  const dots = dotsOn(form);
  for (const choice of form.querySelectorAll("[data-note]")) {
    const number = dots.filter((id) => id === choice.dataset.note).length;
    const mark = choice.querySelector(".answer-dots");
    mark.textContent = number || "";
    choice.querySelector("[data-dot='-1']").hidden = !number;
  }
  form.querySelector("[data-left]").textContent = ballot().dataset.allowance - dots.length;
  form.querySelector(".answer-send button").disabled = !dots.length;
  form.classList.toggle("spent", dots.length >= ballot().dataset.allowance);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-dot]");
  if (!button) return;
  const { note } = button.closest("[data-note]").dataset;
  const dots = dotsOn(button.form);
  if (button.dataset.dot < 0) dots.splice(dots.indexOf(note), 1);
  else if (dots.length < ballot().dataset.allowance) dots.push(note);
  keep(button.form, { dots });
  draw();
});

// Changing one's vote, or giving that up, sends nothing: the ballot counts until another replaces it.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-vote] [data-changing]");
  if (!button) return;
  const form = ballot().querySelector(".answer-ballot");
  const { tried, counted = tried.at(-1) } = kept(form);
  keep(form, { counted, dots: counted, changing: Boolean(button.dataset.changing) });
  draw();
});

// The server doesn't know who chose what, so the phone says which dots to take back. An answer may
// have been lost, so it names each ballot that it has tried to send.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { form, body } = ctx.request;
  if (!form?.dataset.ballot) return;
  const dots = dotsOn(form);
  const { tried = [], key = crypto.getRandomValues(new Uint32Array(4)).join("") } = kept(form);
  const earlier = tried.filter((other) => other.join() !== dots.join());
  keep(form, { dots, key, tried: [...earlier, dots] });
  dots.forEach((id) => body.append("dot", id));
  earlier.forEach((other) => body.append("earlier", other.join()));
  body.set("key", key);
  lastSent = body;
});

document.addEventListener("sent", ({ target, detail }) => {
  const form = detail ?? target;
  if (!form.dataset?.ballot) return;
  // "Send again" sends the dots as they were, even if they have been moved since.
  keep(form, { counted: lastSent.getAll("dot"), changing: false });
  draw();
  scrollTo(0, 0);
});

document.addEventListener("redrawn", draw);
draw();
