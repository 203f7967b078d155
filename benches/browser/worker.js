// @ts-check
// Puts questions straight to the real worker, in gloo-worker's envelope and postcard's encoding.

/** The places of two variants of `Question` in src/coach/question.rs. */
export const QUESTION = { puzzle: 2, solve: 3 };

/**
 * @param {import("./session.js").Page} page
 * @param {(string | number)[][]} questions Each is a variant and then its fields.
 * @param {number} rounds How often to ask them all.
 * @returns {Promise<number[]>} The milliseconds from each question to its answer.
 */
export const timeQuestions = (page, questions, rounds = 1) =>
  page.evaluate(async ({ questions, rounds }) => {
    /** @type {(value: number) => number[]} */
    const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
    /** @param {string | number} field */
    const encode = (field) => (typeof field === "number" ? varint(field) : [...varint(field.length), ...new TextEncoder().encode(field)]);
    const worker = new Worker(String(document.querySelector("meta[name=worker]")?.getAttribute("content")));
    const answer = () => new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
    await answer();
    const times = [];
    // "Process input", for bridge 0, as question 0.
    const messages = questions.map((question) => new Uint8Array([1, 0, 0, ...question].flatMap(encode)));
    for (const bytes of Array(rounds).fill(messages).flat()) {
      const start = performance.now();
      worker.postMessage(bytes);
      await answer();
      times.push(performance.now() - start);
    }
    worker.terminate();
    return times;
  }, { questions, rounds });
