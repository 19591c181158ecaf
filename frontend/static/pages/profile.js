import { showProfile } from "../features/profile/profile.js";
import { byId } from "../lib/dom.js";

showProfile(byId("profile"), byId("entry-dialog", HTMLDialogElement));
