import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { playerChunks } from "./web/bundling/chunks";
import { iconFiles } from "./web/bundling/iconFiles";
import { inlineIcons } from "./web/bundling/icons";
import { ICON_NAMES } from "./web/questions/icons";

const repository = import.meta.dirname;
const web = resolve(repository, "web");

const modules = (...files: string[]) => files.map((file) => resolve(repository, file));

const manualChunks = playerChunks({
  core: modules(
    "web/index.html",
    "web/kit/Dialog.tsx",
    "services/hub/web/InvitationPage.tsx",
    "services/hub/web/EventPage.tsx",
    "services/ranking/web/phone/PlaceCard.tsx",
    "web/engine/ActivityPage.tsx",
  ),
  bundles: {
    "small-kinds": modules(
      "web/questions/multiple.tsx",
      "web/questions/yesNo.tsx",
      "web/questions/typed.tsx",
      "web/questions/number.tsx",
    ),
    qr: modules("node_modules/uqr/dist/index.mjs"),
    pairs: modules("web/questions/pairs/pairs.tsx"),
    players: modules("web/questions/media/Player.tsx"),
    "icon-names": modules("web/questions/icons.ts"),
  },
});

export default defineConfig({
  root: web,
  resolve: { alias: { "@web": web } },
  plugins: [inlineIcons(), iconFiles(Object.keys(ICON_NAMES))],
  esbuild: {
    // Calls to `h` are shorter than the automatic runtime's.
    jsx: "transform",
    jsxFactory: "_h",
    jsxFragment: "_Fragment",
    jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
    // Every target has `?.`; esbuild spells it out for a bug in `f?.(...a, b)` before Chrome 91.
    supported: { "optional-chain": true },
  },
  build: {
    outDir: resolve(process.env.ENGAGE_WEB_DIR || resolve(web, "dist")),
    emptyOutDir: true,
    assetsDir: "static",
    // The content security policy admits fonts from our origin only, not as data: URLs.
    assetsInlineLimit: 0,
    target: ["es2020", "safari14", "chrome87", "firefox78"],
    modulePreload: { polyfill: false },
    rollupOptions: { output: { manualChunks, onlyExplicitManualChunks: true } },
    manifest: "chunks.json",
    reportCompressedSize: false,
    // The API reference's viewer is large, and only /docs loads it.
    chunkSizeWarningLimit: 2000,
  },
  test: { root: repository, include: ["web/**/*.test.ts", "services/*/web/**/*.test.ts"] },
});
