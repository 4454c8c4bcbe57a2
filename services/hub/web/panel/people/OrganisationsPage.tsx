import { Button } from "@web/kit/Button";
import { Badge } from "@web/kit/marks";
import { hub } from "@web/panel/hub";
import { ConfirmDialog, Menu, PanelPage } from "@web/panel/layout";
import type { PanelPageProps } from "@web/panel/manifest";
import { useFresh } from "@web/panel/useFresh";
import { dataOf } from "@web/shell/api";
import { defineTexts, useTexts } from "@web/shell/texts";
import { Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "./api";
import { NameDialog, Pending, Row } from "./parts";

const texts = defineTexts({
  es: {
    title: "Organizaciones",
    lead: "Una por cliente, con sus eventos, su equipo y su marca. Nada pasa de una a otra.",
    add: "Nueva organización",
    create: "Crear",
    own: "La tuya",
    events: (n: number) => (n === 1 ? "1 evento" : `${n} eventos`),
    actions: (name: string) => `Acciones para ${name}`,
    rename: "Cambiar el nombre",
    save: "Guardar",
    remove: "Eliminar",
    removeTitle: "Eliminar la organización",
    removeAdvice:
      "Se eliminan para siempre sus eventos, participantes, resultados, archivos, equipo e historial.",
  },
  en: {
    title: "Organisations",
    lead: "One for each client, with its events, team and brand. Nothing crosses between them.",
    add: "New organisation",
    create: "Create",
    own: "Yours",
    events: (n: number) => (n === 1 ? "1 event" : `${n} events`),
    actions: (name: string) => `Actions for ${name}`,
    rename: "Rename",
    save: "Save",
    remove: "Delete",
    removeTitle: "Delete the organisation",
    removeAdvice: "Its events, participants, results, files, team and log are deleted for good.",
  },
});

type Organisation = Schemas["Organisation"];
type Task = { kind: "add" } | { kind: "rename" | "remove"; organisation: Organisation };

const ALL = "/api/v1/hub/organisations";
const ONE = "/api/v1/hub/organisations/{organisation_id}";
const at = ({ id }: Organisation) => ({ params: { path: { organisation_id: id } } });

export default function OrganisationsPage({ staff }: PanelPageProps) {
  const t = useTexts(texts);
  const [task, setTask] = useState<Task | null>(null);
  const api = hub(staff);
  const { data, problem, reload } = useFresh(
    () => Promise.all([dataOf(api.GET(ALL)), dataOf(api.GET("/api/v1/hub/events"))]),
    [],
  );
  const close = () => setTask(null);
  function finish(): void {
    close();
    reload();
  }

  function row(organisation: Organisation) {
    const { id, name } = organisation;
    const own = id === staff.member.organisation_id;
    const events = data?.[1].events.filter((event) => event.organisation_id === id) ?? [];
    const open = (kind: Task["kind"]) => () => setTask({ kind, organisation });
    const badges = own && <Badge tone="right">{t.own}</Badge>;
    return (
      <Row key={id} id={id} name={name} note={t.events(events.length)} badges={badges}>
        <Menu
          label={t.actions(name)}
          items={[
            { label: t.rename, icon: Pencil, onSelect: open("rename") },
            !own && { label: t.remove, icon: Trash2, danger: true, onSelect: open("remove") },
          ]}
        />
      </Row>
    );
  }

  const add = (
    <Button icon={Plus} onClick={() => setTask({ kind: "add" })}>
      {t.add}
    </Button>
  );
  return (
    <PanelPage title={t.title} description={t.lead} actions={add}>
      {data ? (
        <ul class="people-list">{data[0].organisations.map(row)}</ul>
      ) : (
        <Pending problem={problem} reload={reload} />
      )}
      {task?.kind === "add" && (
        <NameDialog
          title={t.add}
          action={t.create}
          onSave={(name) => api.POST(ALL, { body: { name } }).then(finish)}
          onClose={close}
        />
      )}
      {task?.kind === "rename" && (
        <NameDialog
          title={t.rename}
          action={t.save}
          initial={task.organisation.name}
          onSave={(name) =>
            api.PATCH(ONE, { ...at(task.organisation), body: { name } }).then(finish)
          }
          onClose={close}
        />
      )}
      {task?.kind === "remove" && (
        <ConfirmDialog
          danger
          title={t.removeTitle}
          action={t.remove}
          typed={task.organisation.name}
          onConfirm={() => api.DELETE(ONE, at(task.organisation)).then(finish)}
          onClose={close}
        >
          {t.removeAdvice}
        </ConfirmDialog>
      )}
    </PanelPage>
  );
}
