import { Group } from "../features/rooms/groups/group.js";
import { showMembers } from "../features/rooms/groups/members.js";
import { offerOwning } from "../features/rooms/groups/owning.js";
import { showGroup } from "../features/rooms/groups/page.js";
import { TableChoice } from "../features/tables/choice.js";
import { showTables } from "../features/tables/tables.js";
import { byId } from "../lib/dom.js";

const main = byId("main");
const group = new Group(location.pathname.split("/").at(-2) ?? "");
const choice = new TableChoice(byId("choice", HTMLFormElement));

showGroup(main, group);
showMembers(main, group);
const aimExport = offerOwning(main, group, () => choice.read());
choice.changed.listen(aimExport);

/** Once the reader is known to be a member. @type {ReturnType<typeof showTables> | undefined} */
let tables;
group.changed.listen(async () => {
  if (!group.state) return;
  choice.group = group.code;
  if (tables) (await tables).refresh();
  else tables = showTables(main, choice);
  await tables;
  aimExport();
});
group.follow();
