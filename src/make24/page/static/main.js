// @ts-check
// The page as `make24 serve` sends it.

import "./older-browsers.js";
import { start } from "./app.js";
import { serverLink } from "./server-link.js";

start(serverLink);
