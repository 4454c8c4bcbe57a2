import type { ChannelStatus } from "@web/live/channel";
import type { Access, CrowdFrame, RoomFrame } from "../room";

/** A room as a stage or its host follows it. */
export interface RoomView {
  access: Access;
  frame: RoomFrame;
  crowd: CrowdFrame | undefined;
  status: ChannelStatus;
  serverNow(): number;
}

/** Counts travel apart from the room, and may still be those of the question before. */
export function attendanceOf({ frame, crowd }: RoomView) {
  return {
    answered: crowd?.question === frame.index ? crowd.answered : 0,
    players: crowd?.players ?? frame.players,
  };
}
