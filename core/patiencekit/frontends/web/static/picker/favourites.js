// The games that the player has starred.

import { recall, remember } from "../shared/storage.js";

/** Their ids, the latest first. */
export function favourites() {
  const ids = recall("favourites");
  return Array.isArray(ids) ? [...new Set(ids)] : [];
}

/** Whether it could be stored. The list is read anew, since another tab may have changed it. */
export function setFavourite(id, starred) {
  const others = favourites().filter((other) => other !== id);
  return remember("favourites", starred ? [id, ...others] : others);
}
