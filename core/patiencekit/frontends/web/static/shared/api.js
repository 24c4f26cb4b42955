// Requests to the server that these modules came from.

const ROOT = new URL("../../api/v1/", import.meta.url);

export class Refusal extends Error {
  constructor({ code, message, problems = [] }) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}

/** The reply to a request. Throws a Refusal. */
export async function ask(request, fields, options = {}) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
    ...options,
  };
  let reply;
  try {
    reply = await (await fetch(new URL(request, ROOT), fields ? post : {})).json();
  } catch {
    throw new Refusal({
      code: "offline",
      message: "the server cannot be reached. Nothing is lost: try again once it is back",
    });
  }
  // A job's reply has an `error` of its own, beside its other fields.
  if (reply.error && !reply.job) throw new Refusal(reply.error);
  return reply;
}
