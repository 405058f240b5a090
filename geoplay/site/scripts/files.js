// Python's files. Those of a later pack are there from the start, empty, and are filled when first opened.

const WRITING = 0o1101;
let last = {};

export function put(FS, name, content) {
  const folder = `/${name}`.replace(/\/[^/]*$/, "");
  if (last.FS !== FS || last.folder !== folder) FS.mkdirTree(folder);
  last = { FS, folder };
  FS.writeFile(`/${name}`, content, { canOwn: true });
}

// `contentOf` must answer at once, since Python is waiting.
export function putOff(FS, names, contentOf) {
  const waiting = new Set(names);
  for (const name of names) put(FS, name, "");
  const open = FS.open;
  FS.open = (path, flags, mode) => {
    const name = typeof path === "string" && path.slice(1);
    if (waiting.has(name) && !(flags & WRITING)) {
      const content = contentOf(name);
      waiting.delete(name);
      put(FS, name, content);
    }
    return open(path, flags, mode);
  };
}

// The files of a pack, once it has been inflated. packs.py has the format.
export function filesIn(bytes) {
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return Object.fromEntries(index.map(([name, size]) => [name, bytes.subarray(at, (at += size))]));
}
