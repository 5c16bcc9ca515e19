// The page's token or admin key. It comes as `#token=`, which no server sees, and lasts as long as the tab.

const KEY = "hearthvoice.token";

function take() {
  const given = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (given) history.replaceState(null, "", location.pathname + location.search);
  try {
    if (given) sessionStorage.setItem(KEY, given);
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return given ?? undefined; // storage is forbidden
  }
}

export const token = take();

/** Undefined for the admin key, which is for any player. */
export function tokenPlayer() {
  try {
    const claims = atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(claims, (letter) => letter.charCodeAt(0)))).sub;
  } catch {
    return undefined;
  }
}

// Adding `#token=` to the address of an open page does not load it again.
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());
