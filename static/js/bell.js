// A countdown inside [data-rings] chimes as it reaches zero, once for all this browser's windows.

const NOTES = [784, 988, 1175]; // in hertz, a major chord
const running = new Set();
let audio;

// A browser may keep a page silent until it has been clicked: another window then rings.
async function chime(once) {
  audio ??= new AudioContext();
  await Promise.race([audio.resume(), new Promise((late) => setTimeout(late, 500))]);
  if (audio.state !== "running" || (once && localStorage.getItem("rang") === once)) return;
  if (once) localStorage.setItem("rang", once);
  NOTES.forEach((frequency, index) => {
    const at = audio.currentTime + 0.22 * index;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.35, at).exponentialRampToValueAtTime(0.001, at + 2.2);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 2.2);
  });
}

setInterval(() => {
  for (const { dataset } of document.querySelectorAll("[data-rings] .clock[data-ends-at]")) {
    if (dataset.state === "running") running.add(dataset.endsAt);
    else if (dataset.state === "over" && running.delete(dataset.endsAt)) chime(dataset.endsAt);
  }
}, 200);

// Turning it on plays it, so that the coach can set the volume.
document.addEventListener("click", ({ target }) => target.closest("[data-bell][aria-pressed=false]") && chime());
