import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameProps, Snapshot } from "../view";
import { Watching } from "../Watching";

const SPREAD_MS = 2000;

export interface ScreenProps extends GameProps {
  seen: Snapshot | undefined;
  restart(): void;
}

/** Give one of a play's screens the live poll, and restart it when staff reset. */
export function watched(Screen: ComponentType<ScreenProps>, id: string, restart: () => void) {
  function Restarting(props: GameProps & Pick<ScreenProps, "seen">) {
    const resets = props.seen?.poll.controls.resets;
    const first = useRef(resets);
    first.current ??= resets;
    useEffect(() => {
      if (resets === undefined || resets === first.current) return;
      // A whole hall hears of it at the same moment.
      const timer = setTimeout(restart, Math.random() * SPREAD_MS);
      return () => clearTimeout(timer);
    }, [resets]);
    return <Screen {...props} restart={restart} />;
  }
  return (props: GameProps) => (
    <Watching id={id} token={props.token} preview={props.preview}>
      {(seen) => <Restarting {...props} seen={seen} />}
    </Watching>
  );
}
