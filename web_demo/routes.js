// The gateway's HTTP routes.

import { token } from "./token.js";

const PATIENCE_MS = 15_000;

export class Refusal extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** Throws a `Refusal` with the gateway's code, or with `unreachable`. */
export async function request(method, route, query) {
  let response, body;
  try {
    response = await fetch(`${route}?${new URLSearchParams(query)}`, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    body = await response.json();
  } catch {
    throw new Refusal({ code: "unreachable", message: "The gateway does not answer. Check that it is running." });
  }
  if (!response.ok) throw new Refusal(body);
  return body;
}

export const get = (route, query) => request("GET", route, query);
