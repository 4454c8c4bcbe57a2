/** What every game's service says about its activities and plays, and what its screens get. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Brand } from "../brand/brand";

export type Ending = "completed" | "timed_out" | "out_of_turns" | "gave_up";

export type Barrier =
  | "not_open_yet"
  | "activity_closed"
  | "event_closed"
  | "login_required"
  | "no_attempts_left"
  | "hosted_only";

export interface Play<View> {
  id: string;
  version: number;
  points: number;
  ending: Ending | null;
  /** In the server's epoch milliseconds: compare it with `serverNow()`. */
  deadline: number | null;
  /** When the server wrote this, which is when `elapsed_ms` was true. */
  now: number;
  elapsed_ms: number;
  view: View;
}

export interface Cover<View = unknown> {
  id: string;
  event: { id: string; name: string; code: string; timezone: string };
  title: string;
  subtitle: string;
  instructions: string;
  brand: Brand;
  opens_at: string | null;
  barrier: Barrier | null;
  attempts_left: number | null;
  once_a_day: boolean;
  play: Play<View> | null;
}

export interface PlayProps<View, Action> {
  play: Play<View>;
  /** Moves go in order, each retried until it is answered. A refusal rejects with its Problem. */
  act(action: Action): Promise<Play<View>>;
  /** Leave an ended play's board for its result, without waiting for `linger`. */
  showEnd(): void;
  /** Read the play again. If staff have reset the activity, the page returns to its cover. */
  refresh(): void;
  serverNow(): number;
  preview: boolean;
  /** The player has just pressed the start button, rather than come back to a play. */
  fresh: boolean;
  /** For a game's own routes. */
  token: string;
}

/** A cover of the game's own, which fills the viewport. */
export interface Opening {
  picture: ComponentChildren;
  startLabel: string;
  /** Shown in place of the start button. */
  obstacle?: ComponentChildren;
}

export interface ActivityAddress {
  game: string;
  id: string;
}

export interface ActivityPageProps<View, Action> extends ActivityAddress {
  query: URLSearchParams;
  Board: ComponentType<PlayProps<View, Action>>;
  End: ComponentType<PlayProps<View, Action>>;
  /** For how many milliseconds the board stays after the last move. Null: until `showEnd`. */
  linger?: (play: Play<View>) => number | null;
  /** Keeps the points out of the header once the result shows. */
  hidesFinalPoints?: (play: Play<View>) => boolean;
  /** The ranking under the result tells points, time and figures, which a game may be hiding. */
  hidesRanking?: (play: Play<View>) => boolean;
  /** Keeps them out until then, where they would give the result away. */
  hidesRunningPoints?: boolean;
  opening?: Opening | undefined;
  wide?: boolean;
  /** The board takes the viewport, without scrolling. */
  fill?: boolean;
  /** The cover's illustration. It fills the box that it is given. */
  Art?: ComponentType;
}
