// Served at the start of each page's first script: WebKit's driver has no log, and can't inject one.
(() => {
  // In sessionStorage, to outlive the page.
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\n`);
  addEventListener("error", ({ message, target }) => note(message ?? `no ${target.src ?? target.href}`), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
  console.error = (...words) => note(words.join(" "));

  // iOS 15.4 has none of these, so the pages, and htmx, must do without.
  const newer = [
    [window, "navigation"],
    [AbortSignal, "timeout", "any"],
    [Array.prototype, "toSorted", "toReversed", "toSpliced", "with"],
    [Document, "parseHTMLUnsafe"],
    [Document.prototype, "startViewTransition", "adoptedStyleSheets", "moveBefore"],
    [Element.prototype, "checkVisibility", "moveBefore", "setHTMLUnsafe"],
    [HTMLFormElement.prototype, "requestSubmit"],
    [Navigator.prototype, "userActivation"],
    [Object, "groupBy"],
    [Promise, "withResolvers"],
    [URL, "canParse", "parse"],
    [URLSearchParams.prototype, "size"],
  ];
  for (const [owner, ...names] of newer) names.forEach((name) => delete owner[name]);
})();
