import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Field } from "@web/kit/Field";
import { Spinner } from "@web/kit/Spinner";
import type { Problem } from "@web/shell/problem";
import { useTexts } from "@web/shell/texts";
import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Portrait";
import { texts } from "../texts";
import type { Character } from "../view";
import { CornerCard } from "./CornerCard";

interface ChallengeProps {
  name: string;
  character: Character;
  onCharacter(character: Character): void;
  stakes: string;
  challenge: { run(code: string | null): void; busy: boolean; problem: Problem | null };
}

/** Two devices meet by a code: one gets it, and the other types it. */
export function Challenge({ name, character, onCharacter, stakes, challenge }: ChallengeProps) {
  const t = useTexts(texts);
  const [code, setCode] = useState("");
  const { problem, busy } = challenge;
  const wrongCode = problem?.field === "code" ? problem.detail : null;
  return (
    <div class="stack fighter-narrow">
      <CornerCard side={0} title={name} {...{ character, onCharacter }}>
        <h2 dir="auto">{name}</h2>
        <p class="muted">{stakes}</p>
      </CornerCard>
      {!wrongCode && <Alert>{problem?.detail}</Alert>}
      <Button size="large" icon={Swords} busy={busy} onClick={() => challenge.run(null)}>
        {t.getCode}
      </Button>
      <form
        class="fighter-search"
        onSubmit={(submit) => {
          submit.preventDefault();
          challenge.run(code.replace(/\D/g, ""));
        }}
      >
        <Field
          label={t.rivalsCode}
          value={code}
          onChange={setCode}
          error={wrongCode}
          inputMode="numeric"
          maxLength={9}
          autocomplete="off"
        />
        <Button type="submit" variant="secondary" busy={busy}>
          {t.accept}
        </Button>
      </form>
    </div>
  );
}

export function Waiting(props: {
  code: string;
  character: Character;
  problem: Problem | null;
  onCancel(): void;
}) {
  const t = useTexts(texts);
  return (
    <div class="fighter-waiting rise">
      <div class="fighter-figure">
        <Portrait character={props.character} side={0} />
      </div>
      <h1>{t.shareCode}</h1>
      <p class="fighter-code display numeric" data-testid="code">
        {props.code}
      </p>
      <p class="muted">{t.shareAdvice}</p>
      <p class="row" role="status">
        <Spinner /> {t.waiting}
      </p>
      <Alert>{props.problem?.detail}</Alert>
      <Button variant="secondary" onClick={props.onCancel}>
        {t.cancel}
      </Button>
    </div>
  );
}
