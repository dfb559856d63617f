// A line at the top of a form, whenever what it shows is not what is stored.

export const texts = document.querySelector("meta[name=texts]").dataset;

const FIELDS = "textarea[name], select[name], input[name]:not([type=hidden], [type=file])";
export const fieldsOf = (form) => Array.from(form?.querySelectorAll(FIELDS) ?? []);

// A form of buttons alone shows nothing that could be taken for saved.
export function notify(form, text) {
  if (fieldsOf(form).length) form.dataset.notice = text;
}

document.addEventListener("sent", ({ target, detail }) => delete (detail ?? target).dataset.notice);
document.addEventListener("reset", ({ target }) => delete target.dataset.notice);
