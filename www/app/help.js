// The "Keys and help" dialog.

import { furnish } from "./furnish.js";
import styles from "./help.css";
import markup from "./help.html";
import { part } from "./page.js";

furnish(markup, styles);

export const openHelp = () => part("help", HTMLDialogElement).showModal();
