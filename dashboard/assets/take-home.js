// Where a downloaded lesson or set starts. report/page.py puts this and all that it imports into the file.
import { mountSet } from "./practice/puzzle-set.js";
import { explainTerms } from "./shared/terms.js";

explainTerms();
const data = JSON.parse(document.getElementById("page-data").textContent);
mountSet(document.getElementById("puzzles"), data, new AbortController().signal);
