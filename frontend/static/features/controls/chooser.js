/** The dialog in which the player chooses how to turn tiles. */

import { fillForm, make, readForm } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { preferences } from "../../store/device.js";

/** The values of the preference `control`, each with its name and its explanation. */
const CONTROLS = {
  tap: [gettext("Tap to turn"), gettext("Each tap turns a tile clockwise.")],
  halves: [
    gettext("Tap a half"),
    gettext("The right half turns a tile clockwise, and the left half turns it back."),
  ],
  swipe: [
    gettext("Swipe to point"),
    gettext(
      "Swipe from a tile the way that its pipes should point, and it locks. Slide back to cancel. A tap still turns, and two fingers move a zoomed board.",
    ),
  ],
};

export function chooseControl() {
  const title = gettext("Controls");
  const choices = Object.entries(CONTROLS).map(([value, [name, explanation]]) =>
    make(
      "label",
      { className: "check" },
      make("input", { type: "radio", name: "control", value, checked: value === "tap" }),
      make(
        "span",
        {},
        make("strong", {}, name),
        make("div", { className: "muted small" }, explanation),
      ),
    ),
  );
  const form = make(
    "form",
    { method: "dialog", className: "stack" },
    make("h2", {}, title),
    make("div", { role: "radiogroup", ariaLabel: title, className: "stack" }, ...choices),
    make("button", { className: "primary" }, gettext("Close")),
  );
  fillForm(form, { control: preferences.get("control", "") });
  form.addEventListener("change", () => preferences.set("control", readForm(form).control));
  const dialog = make("dialog", { ariaLabel: title }, form);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
