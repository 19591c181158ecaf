/**
 * Opens and closes the header's menu in Safari 16, which has no popovers.
 * @param {HTMLElement} menu
 * @param {HTMLElement} button
 */
export function toggleMenu(menu, button) {
  /** @param {boolean} open */
  const show = (open) => {
    button.ariaExpanded = String(menu.classList.toggle("open", open));
  };
  show(false);
  button.addEventListener("click", () => show(!menu.classList.contains("open")));
  addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  addEventListener("pointerdown", (event) => {
    if (!event.composedPath().some((each) => each === menu || each === button)) show(false);
  });
}
