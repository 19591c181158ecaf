/** The canvas's colours. The page's own are in css/site.css. */

/** @typedef {{edge: string, body: string, core: string}} Liquid */
/** @typedef {typeof LIGHT} Palette */

const LIGHT = {
  page: "#f6f3ec",
  ink: "#1c2733",
  wall: "#46566a",
  grout: "#cfc8b8",
  floor: "#efeadf",
  floorShade: "#e3ddcf",
  floorTint: "#8a7a5230",
  fixed: "#c3ccd6",
  shadow: "#2a231838",
  outline: "#2f3c4b",
  steelShade: "#6f8094",
  steel: "#a9b8c8",
  steelShine: "#f1f6fb",
  glass: "#55647680",
  dry: "#cdd6df",
  plain: "#728195",
  brassShade: "#8a5a1e",
  brass: "#d69c3f",
  brassShine: "#ffe6a8",
  gold: "#b97c00",
  danger: "#cf2233",
  good: "#0b7344",
};

/** @type {Palette} */
const DARK = {
  ...LIGHT,
  page: "#0f161e",
  ink: "#e9eff5",
  wall: "#5b6f86",
  grout: "#121b24",
  floor: "#243241",
  floorShade: "#1d2936",
  floorTint: "#050a1048",
  fixed: "#0c1219",
  shadow: "#00000066",
  outline: "#0a1016",
  steelShade: "#4c5d70",
  steel: "#8497ab",
  steelShine: "#d5e1ec",
  glass: "#0a1016b0",
  dry: "#46576a",
  plain: "#8497ab",
  gold: "#ffc94d",
  danger: "#e5384a",
};

/**
 * @param {number} hue
 * @returns {Liquid}
 */
export function liquid(hue) {
  return {
    edge: `hsl(${hue} 95% 30%)`,
    body: `hsl(${hue} 92% 45%)`,
    core: `hsl(${hue - 10} 95% 64%)`,
  };
}

export const WATER = liquid(205);
/** For groups that are not joined to the pump: paler than water, and never blue. */
export const TINTS = [22, 88, 150, 268, 312, 350].map((hue) => ({
  edge: `hsl(${hue} 50% 36%)`,
  body: `hsl(${hue} 50% 56%)`,
  core: `hsl(${hue} 75% 76%)`,
}));
/** Bluer than grass, so that it stands out from brass without red-green vision too. */
export const BREW = liquid(174);

/** @returns {Palette} */
export function currentPalette() {
  const chosen = document.documentElement.dataset.theme;
  const dark = chosen !== "light" && matchMedia("(prefers-color-scheme: dark)").matches;
  return dark || chosen === "dark" ? DARK : LIGHT;
}
