// Holds all the JavaScript in the repository to ESLint's recommended rules.
//
// `npm run lint` starts ESLint at the repository's root, and the paths here are relative to that.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    files: ["src/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: globals.nodeBuiltin },
  },
];
