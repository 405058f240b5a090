// Brings a live tree into line with a new one. Nodes that stay keep their focus, text and animations.

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? node.dataset?.act ?? node.classList?.[0] ?? ""}`;

function morphNode(live, wanted) {
  if (live.isEqualNode(wanted)) return;
  if (live.nodeType !== Node.ELEMENT_NODE) {
    live.data = wanted.data;
    return;
  }
  for (const name of live.getAttributeNames()) {
    const playersOwn = name === "open" && live.nodeName === "DETAILS";
    if (!wanted.hasAttribute(name) && !playersOwn) live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  if (live.nodeName.startsWith("GP-")) live.update?.();
  else if (live.nodeName === "SELECT") morphMenu(live, wanted);
  else morph(live, wanted);
}

// A menu keeps its choice by value as options come and go, unless the kernel says which is chosen.
function morphMenu(live, wanted) {
  const chosen = wanted.querySelector("[selected]")?.value ?? live.value;
  morph(live, wanted);
  if ([...live.options].some((option) => option.value === chosen)) live.value = chosen;
}

export function morph(live, wanted) {
  // White space stays out of the matching: a stray match would carry off the elements before it.
  const children = [...wanted.childNodes];
  for (const node of [...live.childNodes]) if (node.nodeType !== Node.ELEMENT_NODE && !node.data.trim()) node.remove();
  let cursor = live.firstChild;
  for (const child of children) {
    const isText = child.nodeType !== Node.ELEMENT_NODE;
    let match = isText && !child.data.trim() ? null : cursor;
    while (match && identity(match) !== identity(child)) match = isText ? null : match.nextSibling;
    if (!match) {
      live.insertBefore(child, cursor);
      continue;
    }
    while (cursor !== match) {
      const gone = cursor;
      cursor = cursor.nextSibling;
      gone.remove();
    }
    cursor = match.nextSibling;
    morphNode(match, child);
  }
  while (cursor) {
    const gone = cursor;
    cursor = cursor.nextSibling;
    gone.remove();
  }
}
