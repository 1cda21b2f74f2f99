import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/**", "game/**/*.js", "shared/**", "figure/**", "book/**"], languageOptions: { globals: globals.browser } },
  { files: ["test/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
