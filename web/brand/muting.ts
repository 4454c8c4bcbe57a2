import { observable } from "../shell/observable";
import { readStored, writeStored } from "../shell/storage";

export const muted = observable(readStored<boolean>("muted") ?? false);
muted.subscribe(() => writeStored("muted", muted.get()));

/** How far this page has got with sound. One that has none needs no mute button. */
export const soundUse = observable<"none" | "possible" | "heard">("none");
