// A link to or from a player's card takes the place of its page in the browser's history,
// so that neither Back nor Forward leads to a card.

document.addEventListener("click", (click) => {
  const link = click.target.closest("a[href]");
  if (!link || !(link.matches("[data-replaces]") || document.querySelector("[data-peek]"))) return;
  click.preventDefault();
  location.replace(link.href);
});
