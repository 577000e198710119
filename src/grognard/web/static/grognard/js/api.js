// Talking to the server.

import { byId } from "./dom.js";

export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {RequestInit} init */
async function request(path, init) {
  let response;
  try {
    response = await fetch(byId("table").dataset.api + path, { cache: "no-store", ...init });
  } catch {
    throw new Refusal("Grognard is not running, or cannot be reached. Your game is safe.", 0);
  }
  if (response.status === 304) return null;
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const unexplained = `The server could not do that (${response.status}). Try reloading the page.`;
  throw new Refusal(typeof body?.detail === "string" ? body.detail : unexplained, response.status);
}

/**
 * @param {string} path
 * @param {Record<string, string | number | null>} query
 * @param {string} [etag] With this, the answer is null if nothing has changed.
 */
export function get(path, query, etag) {
  const given = Object.entries(query).filter(([, value]) => value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return request(`${path}?${search}`, { headers: etag ? { "If-None-Match": etag } : {} });
}

/** @param {string} path @param {object} body */
export function post(path, body) {
  return request(path, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "X-CSRFToken": byId("table").dataset.csrf ?? "",
    },
    body: JSON.stringify(body),
  });
}
