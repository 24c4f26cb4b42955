// HTTP, to the server that these modules came from. An exported site has another file here.

const ROOT = new URL("../../api/v1/", import.meta.url);

export const transport = {
  async send(request, fields, options) {
    const post = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(fields),
    };
    return (await fetch(new URL(request, ROOT), { ...(fields && post), ...options })).json();
  },
};
