// @ts-check
// Loads the program, and says why when it cannot. A classic script, so that even an old browser shows the message.
(function boot() {
  /** @type {Record<string, Record<string, string>>} Filled in by scripts/build. */
  const words = { /* @words@ */ };
  const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in words) || "en";
  const files = /** @type {HTMLElement} */ (document.currentScript).dataset;

  /** @param {string} key */
  function say(key) {
    const status = document.querySelector(".boot [role=status]");
    if (status) status.textContent = words[language][key];
  }

  // The browser may offer to install before the program is there to listen.
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    Object.assign(window, { earlyInstallOffer: offer });
  });

  document.documentElement.lang = language;
  if (typeof WebAssembly !== "object") return say("BootNoWasm");
  say("BootLoading");
  // Bytes, not a stream: many static servers send WebAssembly with the wrong type.
  const wasm = fetch(String(files.wasm)).then((response) => response.arrayBuffer());
  Promise.all([import(`./${files.program}`), wasm])
    .then(([program, bytes]) => program.default({ module_or_path: bytes }))
    .catch((error) => {
      say("BootFailed");
      console.error(error);
    });
})();
