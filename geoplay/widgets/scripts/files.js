// Files between a player's device and the kernel. They go in pieces, as a server limits each message.

const PIECE_BYTES = 1_000_000;

// Gives `send` each piece of each chosen file, and then the input's action. Too large a file is not read.
export async function upload(input, send) {
  const files = [...input.files];
  input.value = "";
  const tooLarge = files.reduce((bytes, file) => bytes + file.size, 0) > Number(input.dataset.limit);
  send({ act: "upload-start", value: tooLarge ? "too large" : "" });
  for (const [number, file] of tooLarge ? [] : files.entries()) {
    let at = 0;
    do {
      const piece = await file.slice(at, (at += PIECE_BYTES)).arrayBuffer();
      send({ act: "upload-piece", value: `${number}/${file.name}` }, [piece]);
    } while (at < file.size);
  }
  if (files.length) send({ act: input.dataset.upload, form: fieldsOf(input.form) });
}

export function download({ name, type, text, base64 }) {
  const content = text ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fieldsOf(form) {
  return Object.fromEntries(form ? [...new FormData(form)].filter(([, value]) => typeof value === "string") : []);
}
