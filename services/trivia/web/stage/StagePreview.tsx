/** The editor's preview at stage size: the poster, and each question as a room would project it. */

import { useBrand } from "@web/brand/useBrand";
import { Button } from "@web/kit/Button";
import { Loading } from "@web/kit/Spinner";
import { StageLayout } from "@web/kit/StageLayout";
import { ErrorState } from "@web/kit/States";
import { currentStaff } from "@web/panel/staff";
import { useSpotlight } from "@web/questions/spotlight";
import { dataOf } from "@web/shell/api";
import { useLoad } from "@web/shell/requests";
import { defineTexts, useTexts } from "@web/shell/texts";
import { ArrowLeft, ArrowRight, Eye, EyeOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { trivia } from "../room";
import { Stage } from "./Stage";
import "./preview.css";

const texts = defineTexts({
  es: {
    live: "Ver las preguntas en vivo",
    previous: "Anterior",
    next: "Siguiente",
    reveal: "Ver la respuesta",
    ask: "Ver la pregunta",
  },
  en: {
    live: "See the questions live",
    previous: "Previous",
    next: "Next",
    reveal: "Show the answer",
    ask: "Show the question",
  },
});

const standingStill = () => 0;

export default function StagePreview({ id, poster }: { id: string; poster: ComponentChildren }) {
  const t = useTexts(texts);
  const [index, show] = useSpotlight();
  if (index !== null) return <SampleRound key={index} id={id} index={index} show={show} />;
  return (
    <>
      {poster}
      <div class="trivia-preview-door">
        <Button icon={ArrowRight} onClick={() => show(0)}>
          {t.live}
        </Button>
      </div>
    </>
  );
}

function SampleRound(props: { id: string; index: number; show(index: number | null): void }) {
  const { id, index, show } = props;
  const t = useTexts(texts);
  const token = currentStaff()?.token ?? "";
  const [revealed, setRevealed] = useState(false);
  const { data, problem, reload } = useLoad(() => {
    const params = { path: { activity_id: id }, query: { question: index } };
    const path = "/api/v1/trivia/activities/{activity_id}/preview/round";
    return dataOf(trivia(token).GET(path, { params }));
  }, [id, index]);
  // A recording that plays once may be tried again each time that its question is looked at.
  const started_at = useMemo(Date.now, []);
  useBrand(data?.asked.room.event_id, data?.brand);
  if (!data) {
    return (
      <StageLayout>
        {problem ? <ErrorState problem={problem} onRetry={reload} /> : <Loading />}
      </StageLayout>
    );
  }
  const frame = { ...(revealed ? data.revealed : data.asked), started_at };
  const at = frame.index;
  const controls = (
    <>
      <Button variant="secondary" icon={ArrowLeft} onClick={() => show(at ? at - 1 : null)}>
        {t.previous}
      </Button>
      <Button icon={revealed ? EyeOff : Eye} onClick={() => setRevealed(!revealed)}>
        {revealed ? t.ask : t.reveal}
      </Button>
      <Button
        variant="secondary"
        icon={ArrowRight}
        disabled={at + 1 === frame.total}
        onClick={() => show(at + 1)}
      >
        {t.next}
      </Button>
    </>
  );
  const view = { access: { id, token }, frame, crowd: undefined, serverNow: standingStill };
  return <Stage view={{ ...view, status: "live" }} controls={controls} />;
}
