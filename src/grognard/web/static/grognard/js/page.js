// Small comforts for the pages. Each works without them.

import { byId } from "./dom.js";
import { localTime } from "./times.js";

for (const time of document.querySelectorAll("time")) {
  time.title = time.textContent ?? "";
  time.textContent = localTime(time.dateTime);
}

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
for (const option of document.querySelectorAll("[data-readers-zone] option")) {
  if (option instanceof HTMLOptionElement && option.value === timeZone) option.selected = true;
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", async () => {
    const field = byId(button.getAttribute("data-copy") ?? "", HTMLInputElement);
    field.select();
    // With no clipboard, as on plain http, the text is at least selected.
    await navigator.clipboard?.writeText(field.value).then(
      () => button.replaceChildren("Copied"),
      () => {},
    );
  });
}
