// The markup of a list's dialogs, which has to be there before any of their modules runs.

import { furnish } from "../furnish.js";
import { part as partOfPage } from "../page.js";
import styles from "./dialog.css";
import markup from "./dialog.html";

furnish(markup, styles);

// A plain re-export would let the bundler pass this file by.
export const part = partOfPage;
