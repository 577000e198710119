// The star maps' page.

import { byId } from "../dom.js";
import { load } from "./view.js";

document.addEventListener("live", () => {
  // The form now carries the file, so it need not be sent again with every change.
  byId("catalog", HTMLInputElement).value = "";
  load();
});
load();
