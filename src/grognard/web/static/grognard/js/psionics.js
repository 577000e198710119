// Sends the psionic's forms in the background, so that the sheet keeps its place on the screen.
// The page works without this.

import { byId, html } from "./dom.js";

let asking = false;
let chosenCost = "";

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || submitter?.hasAttribute("data-download")) return;
  event.preventDefault();
  const body = new FormData(form, submitter);
  const pressed = `button[value="${CSS.escape(submitter?.getAttribute("value") ?? "")}"]`;
  swap(form.getAttribute("action") ?? "", { method: "POST", body }, pressed, form);
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-swap]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.id === "close") return close();
  if (link.hash) chosenCost = link.id;
  swap(link.href, {}, link.hash ? "#use-title" : "#news");
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && byId("use").childElementCount) close();
});

function close() {
  byId("use").replaceChildren();
  document.getElementById(chosenCost)?.focus({ preventScroll: true });
}

/**
 * @param {string} address
 * @param {RequestInit} request
 * @param {string} focus A selector for where the keyboard goes next.
 * @param {HTMLFormElement} [form]
 */
async function swap(address, request, focus, form) {
  if (asking) return;
  asking = true;
  byId("psionic").setAttribute("aria-busy", "true");
  const response = await fetch(address, request).catch(() => null);
  const text = (await response?.text().catch(() => "")) ?? "";
  const page = new DOMParser().parseFromString(text, "text/html");
  asking = false;
  byId("psionic").removeAttribute("aria-busy");
  const news = page.getElementById("news");
  if (!news) {
    const words = "The sheet could not be brought up to date. Reload the page to see why.";
    byId("news").replaceChildren(html("p", { class: "error" }, words));
  } else if (response?.ok || versionIn(page) !== versionIn(document)) {
    show(page, form?.id === "use" ? `#${chosenCost || "news"}` : focus);
  } else {
    // A refusal changes nothing, so whatever was typed stays to be put right.
    byId("news").replaceChildren(...news.childNodes);
  }
  if (form) byId("spoken").textContent = byId("news").textContent;
}

/** @param {Document} page */
function versionIn(page) {
  return page.querySelector("[name=version]")?.getAttribute("value");
}

/** @param {Document} page @param {string} focus */
function show(page, focus) {
  for (const details of document.querySelectorAll("details[id]")) {
    page.getElementById(details.id)?.toggleAttribute("open", details.hasAttribute("open"));
  }
  for (const unneeded of page.querySelectorAll("noscript")) unneeded.remove();
  for (const id of ["psionic", "use"]) {
    byId(id).replaceChildren(...(page.getElementById(id)?.childNodes ?? []));
  }
  const next = document.querySelector(`${focus}:not(:disabled)`);
  (next instanceof HTMLElement ? next : byId("news")).focus({ preventScroll: true });
}
