// The page's own notices, in the player's language. They show before Python can word anything.

const KEY = `geoplay-language ${new URL(".", location).pathname}`;
// The address of each language's notices, or "" where the screens are English.
const ADDRESSES = JSON.parse(document.getElementById("gp-languages").textContent);
const english = new Map();
let words = {};

function stored(value) {
  try {
    if (value) localStorage.setItem(KEY, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

function show(tag, told = { dir: "ltr", words: {} }) {
  words = told.words;
  for (const notice of document.querySelectorAll(".gp-notice")) {
    Object.assign(notice, { lang: ADDRESSES[tag] ? tag : "en", dir: told.dir });
    for (const part of notice.querySelectorAll("h1, p, a")) {
      if (!english.has(part)) english.set(part, part.textContent);
      part.textContent = gpNotice(english.get(part));
    }
  }
}

async function speak(tag) {
  const address = ADDRESSES[tag];
  const before = stored();
  const kept = address && before.address === address ? before.told : undefined;
  const told = kept ?? (address ? await fetch(address).then((response) => response.json()).catch(() => undefined) : undefined);
  stored({ tag, address, told });
  show(tag, told);
}

window.gpNotice = (text) => words[text] ?? text;
const wishes = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
const tag = stored().tag ?? wishes.find((wish) => Object.hasOwn(ADDRESSES, wish));
if (ADDRESSES[tag]) {
  // The screen that comes with the page is English.
  document.documentElement.dataset.translated = "";
  speak(tag);
}
document.addEventListener("gp-language", ({ detail }) => speak(detail));
