// The kernel's language on the page. page_language.py says what it is told.

const ENGLISH = { tag: "en", lang: "en", dir: "ltr", font: "", words: {} };

// One of the few words that a script writes, in the language of the game that holds `element`.
export const word = (element, english) => element.closest(".gp-root")?.gpWords?.[english] ?? english;

// Until the kernel has heard from the page, its language is a guess, and not `isChosen`.
export function speakIn(app, told, ownsPage, isChosen) {
  const { tag, lang, dir, font, words } = { ...ENGLISH, ...told };
  Object.assign(app, { lang, dir, gpWords: words });
  app.style.setProperty("--font", font);
  if (!ownsPage) return;
  document.documentElement.lang = lang;
  if (isChosen) document.dispatchEvent(new CustomEvent("gp-language", { detail: tag }));
}

// Fonts belong to the whole document, so games in one language share theirs.
export function addFonts(css) {
  const isThere = [...document.querySelectorAll("style.gp-fonts")].some((style) => style.textContent === css);
  if (css && !isThere) document.head.append(Object.assign(document.createElement("style"), { className: "gp-fonts", textContent: css }));
}
