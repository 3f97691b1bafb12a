// Every request to the service. The key lives here, in memory, and ends with the page.

let key = "";

export const hasKey = () => key !== "";

export function useKey(given) {
  key = given;
}

/** A refusal, whose message is the problem document's `detail`. */
export class Problem extends Error {
  constructor(status, detail, code) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/** The answer's JSON, or its image. `fields` go in the query of a GET, and else in the body. */
export async function call(method, path, fields, headers) {
  const sentKey = key;
  const request = { method, headers: { ...headers } };
  if (key) request.headers.Authorization = `Bearer ${key}`;
  if (fields instanceof FormData) {
    request.body = fields;
  } else if (fields && method === "GET") {
    path += `?${new URLSearchParams(given(fields))}`;
  } else if (fields) {
    request.body = JSON.stringify(fields);
    request.headers["Content-Type"] = "application/json";
  }
  const response = await fetch(path, request).catch(() => {
    throw new Problem(0, "the service does not answer; check that it is running");
  });
  if (response.ok) {
    return response.headers.get("Content-Type") === "image/jpeg"
      ? response.blob()
      : response.json();
  }
  // A proxy's error page is not a problem document.
  const { detail, code } = await response.json().catch(() => ({}));
  const reason = detail ?? `the answer was HTTP ${response.status}`;
  const problem = new Problem(response.status, reason, code);
  if (response.status === 401 && sentKey === key) {
    dispatchEvent(new CustomEvent("unauthorized", { detail: problem }));
  }
  throw problem;
}

/** The routes under one gallery. */
export function galleryNamed(name) {
  const root = `v1/galleries/${encodeURIComponent(name)}`;
  const by = (method) => (path, fields, headers) => call(method, root + path, fields, headers);
  return { name, get: by("GET"), post: by("POST"), patch: by("PATCH"), delete: by("DELETE") };
}

/** A multipart form. A list repeats its field. */
export function multipart(fields) {
  const form = new FormData();
  for (const [name, values] of given(fields)) {
    for (const value of [values].flat()) form.append(name, value);
  }
  return form;
}

function given(fields) {
  return Object.entries(fields).filter(([, value]) => (value ?? "") !== "");
}
