// Carries out the keys that were pressed in the projector's window.

const { workshop, blankUrl } = document.querySelector(".console-bar").dataset;
const AFTER_THOSE_IN_VIEW_MS = 150;

// A hidden tab gets no live update, so it must ask what its button says now.
async function pressUnseen(id) {
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const form = page.getElementById(id);
  if (form?.querySelector("button:enabled")) htmx.ajax("POST", form.getAttribute("action"), { values: Object.fromEntries(new FormData(form)) });
}

new BroadcastChannel(`clicker-${workshop}`).onmessage = async ({ data: { form, blank, at } }) => {
  if (!form) return htmx.ajax("POST", blankUrl, { values: { on: blank ? "1" : "" } });
  if (document.hidden) await new Promise((wake) => setTimeout(wake, AFTER_THOSE_IN_VIEW_MS));
  // Several tabs may hold a console, and only one must press.
  if (localStorage.getItem("clicked") === at) return;
  localStorage.setItem("clicked", at);
  if (document.hidden) pressUnseen(form);
  else document.querySelector(`#${form} button`)?.click();
};
