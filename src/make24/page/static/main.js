// @ts-check
// The page as `make24 serve` sends it.

import "./platform/older-browsers.js";
import { start } from "./app.js";
import { serverLink } from "./platform/server-link.js";

start(serverLink);
