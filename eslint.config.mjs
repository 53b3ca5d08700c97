import js from "@eslint/js";

// The type checker knows the browser's globals, and reports the undefined ones.
export default [js.configs.recommended, { languageOptions: { sourceType: "script" }, rules: { "no-undef": "off" } }];
