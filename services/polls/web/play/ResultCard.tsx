import { Loading } from "@web/kit/Spinner";
import { useTexts } from "@web/shell/texts";
import { Outcome } from "../chart/Outcome";
import { texts } from "../texts";
import type { Snapshot, View } from "../view";

export function ResultCard(props: { seen: Snapshot | undefined; past: View["past"][number] }) {
  const { seen, past } = props;
  const t = useTexts(texts);
  if (!seen) return <Loading />;
  // A question may have been taken out since this play began.
  const question = seen.poll.questions.find(({ id }) => id === past.question);
  if (!question) return null;
  return (
    <section class="poll-card" aria-label={t.results}>
      <h2 dir="auto">{question.text}</h2>
      <Outcome seen={seen} question={question} screen="phone" chosen={past.options} />
    </section>
  );
}
