// Starts the explorer.

import { listenToReader } from "./controls.js";
import { render, showSite } from "./render.js";
import { go, readAddress } from "./state.js";

addEventListener("statechange", async () => {
  document.body.ariaBusy = "true";
  if (!(await render())) return;
  document.body.ariaBusy = "false";
  dispatchEvent(new Event("rendered"));
});

function followAddress() {
  readAddress();
  go({});
}

showSite();
addEventListener("hashchange", followAddress);
addEventListener("rendered", listenToReader, { once: true });
followAddress();
