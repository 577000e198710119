// A <form data-live="ID ..."> is posted again as it is changed, and the elements with those ids
// are replaced from the answer. Then a "live" event rises from the form. It works without this.
// Nothing is posted for a change inside [data-still]. The request has the header X-Live.

const PAUSE = 200;

for (const form of document.querySelectorAll("form[data-live]")) {
  if (form instanceof HTMLFormElement) enliven(form, (form.dataset.live ?? "").trim().split(/\s+/));
}

/** @param {HTMLFormElement} form @param {string[]} ids */
function enliven(form, ids) {
  let timer = 0;
  let changes = 0;
  let asking = false;

  /** One request at a time, so that fast typing cannot tie up the server's threads. */
  async function ask() {
    if (asking) return;
    asking = true;
    const asked = changes;
    const page = await answer(form).catch(() => null);
    asking = false;
    if (asked !== changes) return void (timer || ask());
    const whole = page !== null && ids.some((id) => page.getElementById(id));
    for (const id of ids) {
      document.getElementById(id)?.removeAttribute("aria-busy");
      if (whole) replace(document.getElementById(id), page.getElementById(id));
    }
    warn(form, !whole);
    if (whole) form.dispatchEvent(new CustomEvent("live", { bubbles: true }));
  }

  // A field may stand outside its form, so the listening is done above both.
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof Element && "form" in target && target.form === form)) return;
    if (target.closest("[data-still]")) return;
    changes += 1;
    for (const id of ids) document.getElementById(id)?.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      ask();
    }, PAUSE);
  });
}

/** @param {HTMLFormElement} form */
async function answer(form) {
  const response = await fetch(form.getAttribute("action") ?? "", {
    method: "POST",
    headers: { "X-Live": "1" },
    body: new FormData(form),
  });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** Only the contents change, so a live region is still heard.
 * @param {HTMLElement | null} old @param {HTMLElement | null} fresh */
function replace(old, fresh) {
  if (!old || !fresh) return;
  const focused = document.activeElement;
  const id = focused && old.contains(focused) ? focused.id : "";
  const [start, end] = isTyped(focused) ? [focused.selectionStart, focused.selectionEnd] : [];
  for (const details of old.querySelectorAll("details[id]")) {
    const twin = fresh.querySelector(`#${CSS.escape(details.id)}`);
    twin?.toggleAttribute("open", details.hasAttribute("open"));
  }
  old.replaceChildren(...fresh.childNodes);
  const again = id ? document.getElementById(id) : null;
  again?.focus({ preventScroll: true });
  if (isTyped(again) && typeof start === "number") again.setSelectionRange(start, end ?? start);
}

/** @param {Element | null} element @returns {element is HTMLInputElement | HTMLTextAreaElement} */
function isTyped(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/** An old picture must not pass for the new one. @param {HTMLFormElement} form @param {boolean} failed */
function warn(form, failed) {
  form.querySelector(".unanswered")?.remove();
  if (!failed) return;
  const note = document.createElement("p");
  note.className = "error unanswered";
  note.role = "alert";
  note.textContent = "The page could not be brought up to date. Send the form to see why.";
  form.prepend(note);
}
