// Requests to the engine, through whichever transport is in use.

import { transport as usual } from "./transport.js";

let transport = usual;

export class Refusal extends Error {
  constructor({ code, message, problems = [], reason = null }) {
    super(message);
    Object.assign(this, { code, problems, reason });
  }
}

/**
 * Send every request another way. `send(request, fields, {signal})` resolves to the reply, or to
 * `{error}`. `watchLoading(listener)` is optional.
 */
export function useTransport(another) {
  transport = another;
}

/** Hear `{done, total}` while an engine that runs in the browser is loading. */
export function watchLoading(listener) {
  transport.watchLoading?.(listener);
}

/** The reply to a request. Throws a Refusal, whose code is `cancelled` once `signal` aborts. */
export async function ask(request, fields, options = {}) {
  let reply;
  try {
    reply = await transport.send(request, fields, options);
  } catch {
    throw new Refusal(
      options.signal?.aborted
        ? { code: "cancelled", message: "the request was cancelled" }
        : {
            code: "offline",
            message: "the server cannot be reached. Nothing is lost: try again once it is back",
          },
    );
  }
  // A job's reply has an `error` of its own, beside its other fields.
  if (reply.error && !reply.job) throw new Refusal(reply.error);
  return reply;
}
