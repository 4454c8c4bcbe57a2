import { Lightbulb } from "lucide-preact";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { useTexts } from "../shell/texts";
import type { Explanation } from "./kind";
import { texts } from "./texts";

export function Explained({ text }: { text: string }) {
  return (
    <p class="asked-explained rise">
      <Lightbulb role="img" aria-label={useTexts(texts).explanation} />
      <bdi>{text}</bdi>
    </p>
  );
}

interface ExplainingProps {
  explanation: Explanation;
  /** Whether its dialog, if it has one, is open. */
  open: boolean;
  onOpen(open: boolean): void;
}

export function Explaining({ explanation: { text, shown }, open, onOpen }: ExplainingProps) {
  const t = useTexts(texts);
  if (shown !== "dialog") return <Explained text={text} />;
  const close = () => onOpen(false);
  return (
    <>
      <Button variant="secondary" size="small" icon={Lightbulb} onClick={() => onOpen(true)}>
        {t.showExplanation}
      </Button>
      {open && (
        <Dialog
          title={t.explanation}
          onClose={close}
          actions={<Button onClick={close}>{t.understood}</Button>}
        >
          <p class="asked-told" dir="auto">
            {text}
          </p>
        </Dialog>
      )}
    </>
  );
}
