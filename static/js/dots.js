// A phone's ballot. Its dots stay in sessionStorage, and can be moved, until all are sent at once.
// They are sent with a random key, so that only this phone can take them back.

const ballot = () => document.querySelector("[data-vote]");
const nameOf = (form) => `dots:${form.dataset.ballot}`;
const kept = (form) => JSON.parse(sessionStorage.getItem(nameOf(form))) ?? { dots: [] };
const keep = (form, changes) => sessionStorage.setItem(nameOf(form), JSON.stringify({ ...kept(form), ...changes }));
const casts = (form) => form.matches(".answer-ballot");
// A dot on a note that the coach has since withdrawn can be spent again.
const dotsOn = (form) => kept(form).dots.filter((id) => form.querySelector(`[data-note="${id}"]`));

function draw() {
  const form = ballot()?.querySelector(".answer-ballot");
  if (!form) return;
  const { sent, key } = kept(form);
  if (sent !== undefined) ballot().toggleAttribute("data-voted", sent);
  ballot().querySelector(".answer-thanks button").hidden = !key;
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

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { form, body } = ctx.request;
  if (!form?.dataset.ballot) return;
  if (casts(form)) keep(form, { dots: dotsOn(form), key: kept(form).key ?? crypto.getRandomValues(new Uint32Array(4)).join("") });
  kept(form).dots.forEach((id) => body.append("dot", id));
  body.set("key", kept(form).key);
});

document.addEventListener("sent", ({ target, detail }) => {
  const form = detail ?? target;
  if (!form.dataset?.ballot) return;
  keep(form, { sent: casts(form) });
  draw();
  scrollTo(0, 0);
});

document.addEventListener("redrawn", draw);
draw();
