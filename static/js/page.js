// What every page does.
import "./taps.js";
import "./requests.js";
import "./dialogs.js";
import "./drafts.js";
import "./keys.js";
import "./live.js";
