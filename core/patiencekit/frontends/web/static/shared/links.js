// Links to the pages of the server that these modules came from.

/** The address of the game page for `{variant}` or `{rules}`. Rules travel in the link itself. */
export function linkTo({ variant, rules }, deal) {
  const link = new URL("../../", import.meta.url);
  if (rules == null) link.searchParams.set("game", variant);
  else link.hash = new URLSearchParams({ rules });
  if (deal != null) link.searchParams.set("deal", deal);
  return link.href;
}
