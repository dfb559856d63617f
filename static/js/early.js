// A form sent before the page's scripts have arrived would leave without its CSRF token. It waits.
{
  let waiting;
  const hold = (submit) => {
    submit.preventDefault();
    waiting ??= submit;
  };
  document.addEventListener("submit", hold);
  document.addEventListener("DOMContentLoaded", () => {
    document.removeEventListener("submit", hold);
    waiting?.target.requestSubmit(waiting.submitter);
  });
}
