// The player's settings, which all tables and tabs share.

import { recall, remember } from "../shared/storage.js";

export const settings = {
  quick: true,
  autoplay: false,
  winnable: false,
  clock: true,
  fourColours: false,
  rules: true,
};

/** Take in what other tabs have set. */
export const refreshSettings = () => Object.assign(settings, recall("settings"));

export function changeSetting(name, value) {
  refreshSettings()[name] = value;
  remember("settings", settings);
}
