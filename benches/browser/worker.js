// @ts-check
// Puts questions straight to the real worker, in gloo-worker's envelope and postcard's encoding.

/** The places of two variants of `Question` in src/coach/question.rs. */
export const QUESTION = { puzzle: 2, solve: 3 };

/**
 * @param {import("./session.js").Page} page
 * @param {(string | number)[][]} questions Each is a variant and then its fields.
 * @returns {Promise<number[]>} The milliseconds from each question to its answer.
 */
export const timeQuestions = (page, questions) =>
  page.evaluate(async (questions) => {
    /** @type {(value: number) => number[]} */
    const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
    /** @param {string | number} field */
    const encode = (field) => (typeof field === "number" ? varint(field) : [...varint(field.length), ...new TextEncoder().encode(field)]);
    const worker = new Worker(String(document.querySelector("meta[name=worker]")?.getAttribute("content")));
    const answer = () => new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
    await answer();
    const times = [];
    for (const question of questions) {
      // "Process input", for bridge 0, as question 0.
      const bytes = new Uint8Array([1, 0, 0, ...question].flatMap(encode));
      const start = performance.now();
      worker.postMessage(bytes);
      await answer();
      times.push(performance.now() - start);
    }
    worker.terminate();
    return times;
  }, questions);
