import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const repository = import.meta.dirname;
const web = resolve(repository, "web");

export default defineConfig({
  root: web,
  resolve: { alias: { "@web": web } },
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  build: {
    outDir: resolve(process.env.ENGAGE_WEB_DIR || resolve(web, "dist")),
    emptyOutDir: true,
    assetsDir: "static",
    // The content security policy admits fonts from our origin only, not as data: URLs.
    assetsInlineLimit: 0,
    target: ["es2020", "safari14", "chrome87", "firefox78"],
    reportCompressedSize: false,
    // The API reference's viewer is large, and only /docs loads it.
    chunkSizeWarningLimit: 2000,
  },
  test: { root: repository, include: ["web/**/*.test.ts", "services/*/web/**/*.test.ts"] },
});
