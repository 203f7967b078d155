// Every test gets a server of its own, and fails on any console error or any request to another origin.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export function watchForErrors(context, errors) {
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("request", (request) => {
    if (!/^(blob|data):|^http:\/\/(127\.0\.0\.1|tablet\.test):/.test(request.url())) errors.push(`asked for ${request.url()}`);
  });
}

export const test = base.extend({
  folderOnServer: ["/", { option: true }],
  /** For tests that break something on purpose: the errors that this must cause. */
  expectedErrors: [null, { option: true }],
  site: async ({ folderOnServer }, use) => {
    const site = await serve({ base: folderOnServer });
    await use(site);
    await site.stop();
  },
  errors: [
    async ({ context, expectedErrors }, use) => {
      const errors = [];
      watchForErrors(context, errors);
      await use(errors);
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
