// @ts-check
// Loads the program, and says why when it cannot. A classic script, so that even an old browser shows the message.
(function boot() {
  /** @type {Record<string, Record<string, string>>} Filled in by scripts/build. */
  const words = { /* @words@ */ };
  const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in words) || "en";
  const files = /** @type {HTMLElement} */ (document.currentScript).dataset;

  /** @param {string} key */
  function say(key) {
    const status = document.querySelector("#boot [role=status]");
    if (status) status.textContent = words[language][key];
  }

  // The browser may offer to install before the program is there to listen.
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    Object.assign(window, { earlyInstallOffer: offer });
  });

  // The program sends this when it can fetch no language, and so has no words of its own.
  addEventListener("bootfailed", () => say("BootFailed"));

  document.documentElement.lang = language;
  if (typeof WebAssembly !== "object") return say("BootNoWasm");
  say("BootLoading");
  // These options match the preload in index.html. With others the file would be downloaded twice.
  const download = fetch(String(files.wasm), { mode: "no-cors", credentials: "include" });
  // Bytes, not a stream: many static servers send WebAssembly with the wrong type.
  const wasm = download.then((response) => response.arrayBuffer());
  Promise.all([import(`./${files.program}`), wasm])
    .then(([program, bytes]) => program.default({ module_or_path: bytes }))
    .catch((error) => {
      say("BootFailed");
      console.error(error);
    });
})();
