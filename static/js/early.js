// Runs before the modules, and in ES5, so that it runs where they and htmx can't be parsed.
(function () {
  // All came with iOS 15.4. A browser that has them has the rest of what the pages need.
  var recent = window.HTMLDialogElement && window.SubmitEvent && CSS.supports("selector(:has(*))");
  var waiting;

  // A form sent before the page's scripts have arrived would leave without its CSRF token. It waits.
  function hold(submit) {
    submit.preventDefault();
    waiting = waiting || submit;
  }

  // Not requestSubmit(), which iOS 15 lacks.
  function send(form, button) {
    if (button) button.click();
    else if (form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }))) form.submit();
  }

  document.addEventListener("submit", hold);
  document.addEventListener("DOMContentLoaded", function () {
    if (!recent) {
      document.getElementById("too-old").removeAttribute("hidden");
      if (!window.htmx) return; // the server would refuse the form, and its text would be lost
    }
    document.removeEventListener("submit", hold);
    if (waiting) send(waiting.target, waiting.submitter);
  });
})();
