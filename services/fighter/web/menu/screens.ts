/** All that comes after the cover, fetched when a play begins. */

export { End } from "./End";
export { Menu } from "./Menu";
