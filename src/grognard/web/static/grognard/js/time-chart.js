// The time chart's buttons work without leaving the page, and the players' view keeps up by itself.
// Only the elements marked data-part change, so whatever is half typed stays.

import { byId, html } from "./dom.js";

const POLL = 3000;
const chart = byId("time-chart");
/** @type {{ form: HTMLFormElement, body: FormData }[]} */
const waiting = [];

/** @param {FormData} [body] @returns {Promise<boolean>} Whether the chart came. */
async function refresh(body) {
  const asked = { method: body ? "POST" : "GET", headers: { "X-Live": "1" }, body: body ?? null };
  const text = await fetch(location.href, asked)
    .then((response) => response.text())
    .catch(() => "");
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!page.getElementById("time-chart")) {
    const words =
      "The chart could not be brought up to date. Reload the page to see where it stands.";
    byId("news").replaceChildren(html("p", { class: "error" }, words));
    return false;
  }
  const focused = document.activeElement?.id;
  for (const part of chart.querySelectorAll("[data-part]")) {
    const fresh = page.getElementById(part.id);
    if (fresh) update(part, fresh);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return true;
}

/** @param {Element} part @param {Element} fresh */
function update(part, fresh) {
  for (const open of part.querySelectorAll("details[open]")) {
    fresh.querySelector(`#${CSS.escape(open.id)}`)?.setAttribute("open", "");
  }
  if (!part.isEqualNode(fresh)) part.replaceChildren(...fresh.childNodes);
}

/** Quick clicks count in their order, but none may rush past an event that was not yet seen. */
async function send() {
  chart.ariaBusy = "true";
  while (waiting[0]) {
    const { form, body } = waiting[0];
    const isDone = (await refresh(body)) && !chart.querySelector(".error");
    if (isDone) form.reset();
    waiting.splice(0, isDone && !chart.querySelector(".due-now") ? 1 : waiting.length);
    if (isDone && body.get("do") === "tick") byId("news").scrollIntoView({ block: "nearest" });
  }
  chart.ariaBusy = "false";
}

chart.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  // A button may be pressed again and again; what is typed in a form is meant once.
  if (form.id !== "ticks" && waiting.some((each) => each.form === form)) return;
  if (waiting.push({ form, body: new FormData(form, event.submitter) }) === 1) send();
});

async function follow() {
  if (!document.hidden) await refresh();
  setTimeout(follow, POLL);
}

if (chart.classList.contains("for-players")) setTimeout(follow, POLL);
