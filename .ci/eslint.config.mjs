import { createRequire } from "node:module";

// The linters are installed outside the project.
const require = createRequire(`${process.env.CIUR_WEB_TOOLS}/package.json`);
const globals = require("globals");

export default [
  require("@eslint/js").configs.recommended,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: [".ci/**"], languageOptions: { globals: globals.node } },
];
