// Carries out the keys that were pressed in the projector's window.

const { workshop, stepUrl, blankUrl } = document.querySelector(".console-bar").dataset;

new BroadcastChannel(`clicker-${workshop}`).onmessage = ({ data: { step, blank } }) => {
  if (step === undefined) htmx.ajax("POST", blankUrl, { values: { on: blank ? "1" : "" } });
  else htmx.ajax("POST", stepUrl, { values: { step } });
};
