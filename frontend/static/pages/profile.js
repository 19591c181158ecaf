import { showProfile } from "../features/profile/profile.js";
import { offerPublicPage } from "../features/profile/public-page.js";
import { byId } from "../lib/dom.js";
import { GUEST, page } from "../store/api.js";

showProfile(byId("profile"), byId("entry-dialog", HTMLDialogElement));
if (page.owner !== GUEST) offerPublicPage(byId("public-page"));
