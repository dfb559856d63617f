// <button data-open="id"> opens that dialog. It closes on [data-close], on a click outside,
// and when one of its forms went through, unless that form has [data-stay].

document.addEventListener("click", ({ target, clientX, clientY, detail }) => {
  const opener = target.closest("[data-open]");
  if (opener) return document.getElementById(opener.dataset.open).showModal();
  if (target.closest("[data-close]")) return target.closest("dialog").close();
  if (target.matches("dialog") && detail === 1) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
  }
});

document.addEventListener("sent", ({ target }) => {
  if (target.matches?.("form:not([data-stay], [data-autosave])")) target.closest("dialog")?.close();
});
