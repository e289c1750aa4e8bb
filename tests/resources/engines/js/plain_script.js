/* eslint-env node */
// Derives the loader for pages without modules. In resources/engines:
//   node ../../tests/resources/engines/js/plain_script.js <zonesmith.js >zonesmith.global.js
import { readFileSync } from "node:fs";

const source = readFileSync(0, "utf8");
const names = Array.from(source.matchAll(/^export (?:function|const) (\w+)/gm), match => match[1]);
const code = source.replace(/^export /gm, "").replace(/^\/\*\*\n(?: \*.*\n)*? \* @typedef[^]*?\*\/\n+/gm, "");
process.stdout.write(`// zonesmith.js as a plain script. Derived by plain_script.js: do not edit.
/* global globalThis */
globalThis.Zonesmith = (function () {
"use strict";

${code}
return { ${names.join(", ")} };
})();
`);
