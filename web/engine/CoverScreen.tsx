import { Play, Ticket } from "lucide-preact";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { RecoverDialog } from "../../services/hub/web/dialogs";
import { Alert } from "../kit/Alert";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { Badge } from "../kit/marks";
import { currentKiosk } from "../shell/kiosk";
import type { Problem } from "../shell/problem";
import type { Identity } from "../shell/session";
import { useTexts } from "../shell/texts";
import { FinishAfterResult } from "./Finish";
import { BackToEvent, Frame, type Surroundings } from "./Frame";
import { BarrierNote } from "./Obstacles";
import { GameArt, Heading, Instructions } from "./Poster";
import type { Cover, Opening } from "./play";
import { texts } from "./texts";

export interface Starter {
  /** A visitor who has not joined yet gives a name. */
  run(name?: string): void;
  busy: boolean;
  problem: Problem | null;
}

interface CoverScreenProps {
  game: string;
  cover: Cover;
  around: Surroundings;
  start: Starter;
  /** Why the person who was playing here has to give a name again. */
  farewell: string | undefined;
  onIdentify(identity: Identity): void;
  Art: ComponentType | undefined;
  opening: Opening | undefined;
}

export function CoverScreen(props: CoverScreenProps) {
  const { game, cover, around, start, farewell, Art, opening } = props;
  const t = useTexts(texts);
  const [name, setName] = useState("");
  const [recovering, setRecovering] = useState(false);
  const [identifying, setIdentifying] = useState(false);
  const stranger = !around.identity && !around.preview;
  const nameFault = stranger && start.problem?.field === "name" ? start.problem : null;

  const form = (
    <form
      class="activity-start"
      onSubmit={(submit) => {
        submit.preventDefault();
        start.run(name.trim());
      }}
    >
      {!nameFault && <Alert>{start.problem?.detail ?? (stranger && farewell)}</Alert>}
      {stranger && (
        <Field
          label={t.name}
          value={name}
          onChange={setName}
          error={nameFault?.detail}
          placeholder={t.namePrompt}
          autocomplete="nickname"
          enterkeyhint="go"
          dir="auto"
        />
      )}
      <Button type="submit" size="large" block icon={Play} busy={start.busy}>
        {opening?.startLabel ?? t.start}
      </Button>
    </form>
  );
  const action = (
    <>
      {cover.barrier ? <BarrierNote cover={cover} /> : opening?.obstacle || form}
      {stranger && (nameFault?.code === "name_taken" || farewell) && (
        <Button variant="ghost" onClick={() => setRecovering(true)}>
          {t.recover}
        </Button>
      )}
      {(cover.barrier === "login_required" || nameFault?.code === "name_on_roster") && (
        <Button variant="secondary" onClick={() => setIdentifying(true)}>
          {t.personalCode}
        </Button>
      )}
      {cover.barrier === "no_attempts_left" && currentKiosk() && <FinishAfterResult />}
      <BackToEvent identity={around.identity} />
    </>
  );
  return (
    <div class="activity-cover">
      <Frame {...around} action={action} centered fill={Boolean(opening)}>
        {opening?.picture ?? (
          <>
            <GameArt game={game} Art={Art} />
            <Heading game={game} cover={cover} />
            <Instructions cover={cover} />
          </>
        )}
        <AttemptsLeft cover={cover} />
      </Frame>
      {identifying && (
        <RecoverDialog
          personal
          initialCode={cover.event.code}
          onEnter={(identity) => {
            setIdentifying(false);
            props.onIdentify(identity);
          }}
          onClose={() => setIdentifying(false)}
        />
      )}
      {recovering && (
        <RecoverDialog initialCode={cover.event.code} onClose={() => setRecovering(false)} />
      )}
    </div>
  );
}

export function AttemptsLeft({ cover }: { cover: Cover }) {
  const t = useTexts(texts);
  if (!cover.attempts_left || cover.barrier) return null;
  return (
    <p class="activity-attempts">
      <Badge icon={Ticket}>{t.attempts(cover.attempts_left)}</Badge>
    </p>
  );
}
