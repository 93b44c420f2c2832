// The visitor's account: a guest user, created when first needed and stored in the browser.

import { api } from "../api.js";
import { load, store } from "../storage.js";

let guest = load("guest");

export const guestId = () => guest?.id;

/** `crypto.randomUUID` is missing over plain HTTP, which is how a server on a home network is reached. */
function randomUuid() {
  const digit = (place) => {
    const random = crypto.getRandomValues(new Uint8Array(1))[0];
    return (place === "x" ? random % 16 : 8 + (random % 4)).toString(16);
  };
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit);
}

async function signUp(signal) {
  const { id, token } = await api("users", {}, { signal, headers: { "Idempotency-Key": randomUuid() } });
  guest = { id, token };
  store("guest", guest);
}

/** A request with the guest's token. Its idempotency key makes a retry safe. `options` are those of `api`. */
export function asGuest(path, body, options) {
  const headers = { Authorization: `Bearer ${guest.token}`, "Idempotency-Key": randomUuid() };
  return api(path, body, { ...options, headers });
}

/** As `asGuest`, but signs up first if there is no guest, or the server no longer knows this one. */
export async function asGuestOrSignUp(path, body, options) {
  guest ??= load("guest");
  try {
    if (guest) return await asGuest(path, body, options);
  } catch (error) {
    if (error.status !== 401) throw error;
  }
  await signUp(options?.signal);
  return asGuest(path, body, options);
}
