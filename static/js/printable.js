// A piece of the kit, printed by the browser. A [data-shrink] card gets smaller type until it fits.

// Some browsers leave a picture blank on paper if it was never scrolled to.
for (const picture of document.images) picture.loading = "eager";

await document.fonts.ready;
for (const card of document.querySelectorAll("[data-shrink]")) {
  for (let size = 12; size > 3 && card.scrollHeight > card.clientHeight; size -= 0.5) {
    card.style.fontSize = `${size}pt`;
  }
}
document.querySelector("[data-print]").addEventListener("click", () => print());
