// Chooses the language, and puts the page into it before Python is up. The build puts this script
// inside each page, after LANGUAGES: each one's name, direction and file of messages.

const LANGUAGE_KEY = "parlour-language"; // not "parlour:", so that no backup holds it
var chosenLanguage = null; // null is English. Python and the lab's worker read this.
var messages = {}; // the language's file fills this

// As in Python: a whole message, with a name in braces for each thing that varies.
function _(message, places = {}) {
  return (messages[message] ?? message).replace(/\{(\w+)\}/g, (whole, name) => places[name] ?? whole);
}

// py/tools/markup.py finds a page's messages by the same rules, and explains them.
const translate = (() => {
  const LABELS = ["alt", "aria-description", "aria-label", "data-label", "label", "placeholder", "title"];
  const EMPHASIS = "a, abbr, b, code, em, i, q, strong, var";
  const KEPT = "code, kbd, noscript, script, style, [translate=no]";
  const TAG = /(<\w+\/>|<\w+>.*?<\/\w+>)/;

  const tidy = (text) => text.replace(/[ \t\r\n]+/g, " ").trim();
  const isText = (node) => node.nodeType === Node.TEXT_NODE;
  const isWords = (node) => !node.childElementCount && tidy(node.textContent) !== "";
  const belongs = (node) => isWords(node) && (isText(node) || node.matches(EMPHASIS));

  function lookUp(element, message) {
    const context = element.dataset.context;
    const key = context ? `${context}\x04${message}` : message;
    return Object.hasOwn(messages, key) ? messages[key] : null;
  }

  // Returns the elements whose words were part of the sentence.
  function translateSentence(element) {
    const nodes = [...element.childNodes].filter((node) => node.nodeType !== Node.COMMENT_NODE);
    if (!nodes.some((node) => isText(node) && /[a-z]/i.test(node.data))) return [];
    const sentence = nodes.slice(nodes.findIndex(belongs), nodes.findLastIndex(belongs) + 1);
    const tags = new Map();
    const english = sentence.map((node) => {
      if (isText(node)) return node.data;
      const twins = [...tags.values()].filter((other) => other.localName === node.localName).length;
      const name = node.localName + (twins ? twins + 1 : "");
      tags.set(name, node);
      return isWords(node) ? `<${name}>${tidy(node.textContent)}</${name}>` : `<${name}/>`;
    }).join("");
    const translation = lookUp(element, tidy(english));
    if (translation === null) return [];
    const place = element.insertBefore(new Text(), sentence[0]);
    for (const node of sentence) node.remove();
    const pieces = translation.split(TAG).map((piece, index) => {
      if (index % 2 === 0) return piece;
      const [, name, words] = piece.match(/^<(\w+)\/?>(?:(.*)<)?/);
      if (words && !tags.get(name).matches(KEPT)) tags.get(name).textContent = words;
      return tags.get(name);
    });
    place.replaceWith(english.match(/^\s?/)[0], ...pieces, english.match(/\s?$/)[0]);
    return [...tags.values()].filter(isWords);
  }

  function walk(element, kept) {
    for (const name of LABELS) {
      const translation = element.hasAttribute(name) && lookUp(element, tidy(element.getAttribute(name)));
      if (translation) element.setAttribute(name, translation);
    }
    kept ||= element.matches(KEPT);
    const done = kept ? [] : translateSentence(element);
    const inside = element.localName === "template" ? element.content : element;
    for (const child of inside.children) walk(child, kept || done.includes(child));
  }

  return (page) => chosenLanguage && walk(page.documentElement, false);
})();

// Settles once the page is in its language.
const translated = (() => {
  const PATIENCE = 4000; // milliseconds of blank page, after which English is the lesser evil
  const DISKS = ["sessionStorage", "localStorage"];
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const family = (tag) => tag?.split("-")[0];
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // A browser may refuse storage, and the page must still be able to say so.
  function attempt(action) {
    try {
      return action();
    } catch {
      return null;
    }
  }

  function choose() {
    const remembered = DISKS.map((disk) => attempt(() => window[disk].getItem(LANGUAGE_KEY)));
    const codes = Object.keys(LANGUAGES);
    const nearest = (tag) => (codes.includes(tag) ? tag : codes.find((code) => family(code) === family(tag)));
    return [...remembered, ...navigator.languages, "en"].map(nearest).find(Boolean);
  }

  function fillMenu(wanted) {
    if (!$("language")) return;
    for (const [code, { name }] of Object.entries(LANGUAGES)) {
      $("language").add(Object.assign(new Option(name, code), { lang: code, translate: false }));
    }
    $("language").value = root.lang;
    $("languages").hidden = $("language").length < 2;
    $("language-missing").hidden = root.lang === wanted;
    $("language").addEventListener("change", ({ target }) => {
      for (const disk of DISKS) attempt(() => window[disk].setItem(LANGUAGE_KEY, target.value));
      location.reload();
    });
  }

  async function load(code) {
    const { file, rightToLeft } = LANGUAGES[code];
    root.toggleAttribute("data-translating", true);
    setTimeout(() => root.removeAttribute("data-translating"), PATIENCE);
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src: file, onload, onerror }));
    });
    await parsed;
    // Mexico and Spain read one Spanish here, but each writes numbers in its own way.
    const locale = navigator.languages.find((tag) => family(tag) === family(code)) ?? code;
    chosenLanguage = { code, locale, rightToLeft };
    Object.assign(root, { lang: code, dir: rightToLeft ? "rtl" : "ltr" });
    translate(document);
  }

  async function start(code) {
    if (code !== "en") await load(code).catch(console.warn);
    await parsed;
    root.removeAttribute("data-translating");
    fillMenu(code);
  }

  // Until Python has read a link, the page would show some other game.
  root.toggleAttribute("data-link", location.hash !== "");
  return start(choose());
})();
