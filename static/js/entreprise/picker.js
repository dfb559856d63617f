// The dialog of a company's cards opens once its content has come, and is emptied when it closes:
// it is never blank, and never shows another company's buttons.

const isPicker = (element) => element?.id === "company-dialog";

new MutationObserver((changes) => {
  const dialog = changes.map(({ target }) => target).find(isPicker);
  if (dialog?.querySelector("header") && !dialog.open) dialog.showModal();
}).observe(document.body, { childList: true, subtree: true });

document.addEventListener("close", ({ target }) => isPicker(target) && !target.open && target.replaceChildren(), true);
