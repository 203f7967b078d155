// @ts-check
// What the service worker stores, and itself, gzipped as a web server would.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { report } from "./report.js";

const stored = [...readFileSync("dist/sw.js", "utf8").matchAll(/"([^"]+)": "[0-9a-f]{64}"/g)].map(([, name]) => name);
const sizes = [...stored, "sw.js"].map((name) => ({ name, size: gzipSync(readFileSync(`dist/${name}`)).length / 1000 }));
for (const { name, size } of sizes.filter(({ size }) => size > 5)) report(`  ${name}`, size, "KB");
report(`all ${sizes.length} files`, sizes.reduce((sum, { size }) => sum + size, 0), "KB", 400);
