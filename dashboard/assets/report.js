// Where the offline report starts. report/page.py puts this and all that it imports into the file.
import { mountReview } from "./review/review.js";
import { followLinksToTurns } from "./review/workspace.js";
import { copyOnClick } from "./shared/messages.js";
import { explainTerms } from "./shared/terms.js";

explainTerms();
copyOnClick();
followLinksToTurns();
const data = JSON.parse(document.getElementById("page-data").textContent);
mountReview(document.getElementById("replay"), data, new AbortController().signal);
