import js from "@eslint/js";

// The page's scripts share one scope. The type checker knows its names and the browser's, and reports undefined ones.
const rules = { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] };
export default [js.configs.recommended, { languageOptions: { sourceType: "script" }, rules }];
