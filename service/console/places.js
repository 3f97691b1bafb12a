// The console's addresses: #/GALLERY/PAGE/ID. The browser keeps them, so they hold no name.

export const address = (gallery, page, id) =>
  ["#", gallery.name, page, id].filter(Boolean).join("/");

export function here() {
  // An id goes into a request's path, where dots and slashes would lead to another route.
  const [, gallery, page, id] = location.hash.match(/^#\/(\w[\w.-]*)\/(\w+)(?:\/(\w+))?$/) ?? [];
  return { gallery, page, id };
}

export function go(to) {
  if (location.hash === to) redraw();
  else location.hash = to;
}

export const redraw = () => dispatchEvent(new Event("hashchange"));
