/** What each character looks like. All face right, and all fight alike. */

import type { Character } from "../view";

/** A fill and an SVG path. A detail has no outline. */
export type Part = readonly [fill: string, path: string, kind?: "detail"];

export interface Costume {
  arms: string;
  legs: string;
  boots: string;
  /** Around the hip: a tail or a cape, which sways. */
  behind: Part[];
  /** Around the hip, with the shoulders 80 above it. */
  torso: Part[];
  /** Around the head's centre. The eyes and mouth are drawn over it. */
  head: Part[];
  /** Lit eyes, in place of whites and pupils. */
  glow?: string;
}

export const INK = "#171233";

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

function box(x: number, y: number, width: number, height: number, r: number): string {
  const [w, h] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}z`;
}

const spots = (...at: [number, number, number][]) => at.map((one) => oval(...one)).join("");

const TRUNK = "M-31 8Q-36-34-45-68Q-46-94 0-94Q46-94 45-68Q36-34 31 8Q0 24-31 8z";
const SHORTS = "M-34-14H34L35 12Q0 30-35 12z";
const BELT = box(-37, -24, 74, 16, 5);
const SHINE = "rgba(255,255,255,.35)";

export const COSTUMES: Record<Character, Costume> = {
  wrestler: {
    arms: "#d9955f",
    legs: "#7a3ff0",
    boots: "#ffd23f",
    behind: [["#e8384f", "M-20-90Q-80-60-112 34Q-84 22-70 48Q-48 28-24 44L20-80z"]],
    torso: [
      ["#d9955f", TRUNK],
      ["#b9733f", "M-22-58Q-6-46 8-58Q22-46 36-58Q24-38 8-51Q-8-38-22-58z", "detail"],
      ["#7a3ff0", SHORTS],
      ["#2b2350", BELT],
      ["#ffd23f", oval(8, -16, 17, 14)],
    ],
    head: [
      ["#ffd23f", "M-44-22L-56-52-30-46-28-74-6-54 8-80 20-48z"],
      ["#e8384f", oval(0, 0, 53, 54)],
      [
        "#ffd23f",
        "M21-8Q8-34-30-34Q-16-20-24-12Q-12 18 21 6Q44 16 51-4L50-28Q30-28 21-8z",
        "detail",
      ],
      ["#d9955f", oval(21, 29, 21, 14)],
      [SHINE, oval(-36, 8, 4, 12), "detail"],
    ],
  },
  robot: {
    arms: "#8494b8",
    legs: "#8494b8",
    boots: "#ff9950",
    behind: [],
    torso: [
      ["#566488", box(-30, -26, 60, 42, 10)],
      ["#c9d5ec", box(-45, -94, 90, 74, 18)],
      ["#22305c", box(-14, -72, 46, 36, 8)],
      ["#5ef0ff", "M13-68L-1-52H8L4-39 20-57H11z", "detail"],
      ["#ff9950", spots([-30, -62, 4], [-30, -46, 4]), "detail"],
    ],
    head: [
      ["#8494b8", box(-12, -72, 8, 34, 2)],
      ["#ff6584", oval(-8, -74, 10)],
      ["#c9d5ec", box(-50, -46, 106, 94, 22)],
      ["#22305c", box(-16, -28, 66, 66, 14)],
      ["#ff9950", oval(-42, 2, 15, 19)],
      ["#fff", box(-30, -40, 40, 6, 3), "detail"],
    ],
    glow: "#5ef0ff",
  },
  jaguar: {
    arms: "#f9b233",
    legs: "#f9b233",
    boots: "#fff1d0",
    behind: [
      ["#f9b233", "M-20-4Q-78 6-78-44Q-78-72-98-72Q-112-76-106-88Q-60-98-60-46Q-60-14-20-22z"],
      ["#6b3a17", spots([-69, -40, 5], [-78, -74, 5], [-52, -14, 5]), "detail"],
    ],
    torso: [
      ["#f9b233", TRUNK],
      ["#fff1d0", oval(11, -46, 21, 34), "detail"],
      ["#6b3a17", spots([-24, -42, 6], [-18, -26, 4], [-30, -62, 5]), "detail"],
      ["#12b886", SHORTS],
      ["#fff", BELT],
    ],
    head: [
      ["#f9b233", oval(-32, -44, 19) + oval(30, -46, 17)],
      ["#6b3a17", oval(-32, -46, 9) + oval(31, -48, 8), "detail"],
      ["#f9b233", "M-54-4Q-54-50 2-50Q56-50 56-4L64 18 52 20Q42 50 4 50Q-34 50-48 26L-66 22z"],
      ["#fff1d0", oval(22, 26, 28, 20), "detail"],
      [
        "#6b3a17",
        spots([-32, -12, 7], [-38, 10, 5], [-20, 24, 6], [-12, -36, 5], [10, -38, 4]),
        "detail",
      ],
      [INK, "M14 10H34Q30 21 24 21Q18 21 14 10z", "detail"],
    ],
  },
  axolotl: {
    arms: "#f8f8ff",
    legs: "#f8f8ff",
    boots: "#ffa6c9",
    behind: [
      ["#ff5c9d", "M-20-28Q-70-20-118-56Q-112 22-20 14z"],
      ["#ffa6c9", "M-20-18Q-66-8-102-34Q-80 10-20 4z", "detail"],
    ],
    torso: [
      ["#f8f8ff", TRUNK],
      ["#ffa6c9", "M-14-92L10-52 30-90z"],
      ["#2b2350", BELT],
      ["#2b2350", "M10-16L-2 20 8 22 14-2 24 20 33 15z", "detail"],
    ],
    head: [
      [
        "#ff5c9d",
        "M-30-30Q-66-40-62-78Q-28-70-18-36zM-46-8Q-84-6-96-44Q-58-50-38-24zM-48 20Q-76 36-98 8Q-72-12-46 2z",
      ],
      ["#ff5c9d", "M26-36Q26-68 56-76Q62-46 42-28zM48-22Q60-48 86-44Q82-14 54-6z"],
      ["#ffa6c9", oval(3, 2, 60, 47)],
      ["#ff7fb2", oval(-18, 20, 11, 7) + oval(52, 16, 6), "detail"],
      [SHINE, oval(-22, -26, 14, 6), "detail"],
    ],
  },
  cactus: {
    arms: "#3fbf6b",
    legs: "#3d6fd6",
    boots: "#a8602e",
    behind: [["#ff7a3d", "M-22-92L-78-96-62-80-84-62-20-76z"]],
    torso: [
      ["#3fbf6b", TRUNK],
      [
        "#269150",
        box(-20, -72, 5, 46, 2) + box(2, -66, 5, 40, 2) + box(22, -72, 5, 46, 2),
        "detail",
      ],
      ["#3d6fd6", SHORTS],
      ["#a8602e", BELT],
      ["#ff7a3d", "M-36-92H40L14-54z"],
    ],
    head: [
      [
        "#fff6c9",
        "M-44-30L-66-38-46-18zM-46 4L-68 6-46 16zM44-40L62-54 50-28zM50 12L70 14 48 24zM22-58L32-78 32-52z",
      ],
      ["#3fbf6b", box(-47, -62, 98, 112, 44)],
      [
        "#269150",
        box(-32, -34, 5, 62, 2) + box(-4, -54, 5, 24, 2) + box(22, -52, 5, 20, 2),
        "detail",
      ],
      [
        "#ff6584",
        spots([-38, -66, 12], [-22, -80, 12], [-6, -68, 12], [-12, -52, 11], [-32, -50, 11]),
      ],
      ["#ffd23f", oval(-22, -63, 9)],
    ],
  },
  astronaut: {
    arms: "#ff8a3d",
    legs: "#ff8a3d",
    boots: "#eef1fb",
    behind: [],
    torso: [
      ["#aab4d4", box(-72, -92, 44, 80, 12)],
      ["#ff8a3d", TRUNK],
      ["#eef1fb", box(-10, -66, 42, 32, 6)],
      ["#3f5bf6", oval(2, -50, 5), "detail"],
      ["#e8384f", oval(19, -50, 5), "detail"],
      ["#eef1fb", BELT],
    ],
    head: [
      ["#eef1fb", oval(0, -2, 58)],
      ["#2c3f8f", oval(15, 2, 41, 42)],
      ["#a86a45", oval(19, 8, 33, 33), "detail"],
      ["#2a1626", "M-16 4Q-16-32 20-32Q46-30 52-8Q30-24 12-20Q-6-16-16 4z", "detail"],
      ["#ff8a3d", oval(-44, 2, 12, 17)],
      [SHINE, "M-16-20Q-6-36 14-36Q-2-28-10-14z", "detail"],
    ],
  },
};

export const CHARACTERS = Object.keys(COSTUMES) as Character[];
