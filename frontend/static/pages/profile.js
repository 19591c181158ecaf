import { showProfile } from "../features/profile/profile.js";
import { offerPublicPage } from "../features/profile/public-page.js";
import { followCosts } from "../features/teach/coach/costs.js";
import { byId } from "../lib/dom.js";
import { GUEST, page } from "../store/api.js";

showProfile(byId("profile"), byId("entry-dialog", HTMLDialogElement));
followCosts(byId("coach"));
if (page.owner !== GUEST) offerPublicPage(byId("public-page"));
