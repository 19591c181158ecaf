/** The present player's journey, kept up with their other tabs and devices. */

import { GUEST, page, request } from "../../store/api.js";
import { storage } from "../../store/device.js";
import { Journey } from "../../store/journey.js";

export const journey = new Journey(storage, request);

/** Takes in what an account has won elsewhere. A guest's stars are all on the device. */
export async function catchUp() {
  if (page.owner !== GUEST) await journey.fetch();
}

/** @param {() => void} show called now, and whenever the stars have changed */
export function followStars(show) {
  let shown = "";
  const look = () => {
    const stars = JSON.stringify([...journey.stars]);
    if (stars !== shown) show();
    shown = stars;
  };
  look();
  addEventListener("storage", look);
  for (const type of ["pageshow", "focus", "online"]) {
    addEventListener(type, () => {
      look();
      catchUp().then(look);
    });
  }
}
