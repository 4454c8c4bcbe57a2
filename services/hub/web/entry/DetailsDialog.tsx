import { Dialog } from "@web/kit/Dialog";
import { Loading } from "@web/kit/Spinner";
import { ErrorState } from "@web/kit/States";
import { useFresh } from "@web/panel/useFresh";
import { defineTexts, useTexts } from "@web/shell/texts";
import { type Admission, join, lookUp } from "../joining";
import { DetailsForm } from "./DetailsForm";

const texts = defineTexts({ es: { title: "Antes de jugar" }, en: { title: "Before you play" } });

interface DetailsDialogProps {
  code: string;
  name: string;
  onJoin(admission: Admission): void;
  onClose(): void;
}

/** The entry form, for someone who came straight to an activity and gave a name there. */
export function DetailsDialog({ code, name, onJoin, onClose }: DetailsDialogProps) {
  const t = useTexts(texts);
  const { data, problem, reload } = useFresh(() => lookUp(code), [code]);
  return (
    <Dialog title={t.title} onClose={onClose}>
      {data ? (
        <DetailsForm
          form={data.form}
          initialName={name}
          onSubmit={(answers, typed) => join(data, typed, answers).then(onJoin)}
          onOutdated={reload}
        />
      ) : problem ? (
        <ErrorState problem={problem} onRetry={reload} />
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}
