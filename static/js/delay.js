// Shows how far ahead or behind the day is, assuming that the current step won't end early.
import { serverNow } from "./clock.js";

function tick() {
  const tag = document.querySelector("[data-due]");
  if (!tag || serverNow() === null) return;
  const { ends, due, onTime, ahead, behind } = tag.dataset;
  const late = Math.round((Math.max(ends, serverNow()) - due) / 60);
  const text = late ? (late > 0 ? behind : ahead).replace("#", Math.abs(late)) : onTime;
  if (tag.textContent !== text) tag.textContent = text;
  tag.className = `delay tone-${late > 0 ? "warning" : "green"}`;
}

setInterval(tick, 500);
document.addEventListener("redrawn", tick);
