import { playSound } from "@web/brand/sounds";
import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { confetti } from "@web/kit/confetti";
import { useAction } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Access, type RoomFrame, readResults } from "./room";
import { Standings, Winners } from "./Standings";
import { words } from "./words";

const PAGE = 50;

const texts = defineTexts({ es: { more: "Ver más jugadores" }, en: { more: "Show more players" } });

interface ResultsProps {
  access: Access;
  frame: RoomFrame;
  own?: string;
  children?: ComponentChildren;
}

/** The end of a game on a small screen. */
export function Results({ children, ...props }: ResultsProps) {
  const w = useTexts(words);
  const { leaders, version } = props.frame;
  useEffect(() => {
    playSound("win");
    confetti();
  }, []);
  return (
    <div class="trivia-results stack">
      <h1>{w.results}</h1>
      {children}
      {leaders.length ? <Winners leaders={leaders} /> : <p>{w.nobodyPlayed}</p>}
      {/* A question voided after the end changes every page. */}
      <Everyone key={version} {...props} />
      <p class="muted">{w.ties}</p>
    </div>
  );
}

function Everyone({ access, frame, own }: ResultsProps) {
  const t = useTexts(texts);
  const w = useTexts(words);
  const [rows, setRows] = useState(frame.leaders);
  const { run, busy, problem } = useAction(async () => {
    const page = await readResults(access, rows.length, PAGE);
    setRows([...rows, ...page.rows]);
  });
  const incomplete = rows.length < frame.players;
  useEffect(() => {
    // A big room waits to be asked, so that its last second does not bring a request per phone.
    if (incomplete && frame.players <= rows.length + PAGE) run();
  }, []);
  return (
    <>
      <Standings label={w.results} rows={rows} own={own} timed />
      <Alert>{problem?.detail}</Alert>
      {incomplete && (
        <Button variant="secondary" busy={busy} onClick={() => run()}>
          {t.more}
        </Button>
      )}
    </>
  );
}
