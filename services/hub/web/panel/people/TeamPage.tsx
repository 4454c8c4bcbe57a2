import { Button } from "@web/kit/Button";
import { Badge } from "@web/kit/marks";
import { Empty } from "@web/kit/States";
import { hub } from "@web/panel/hub";
import { ConfirmDialog, Menu, PanelPage } from "@web/panel/layout";
import type { PanelPageProps } from "@web/panel/manifest";
import { holds } from "@web/panel/staff";
import { useFresh } from "@web/panel/useFresh";
import { browserZone, formatMoment } from "@web/panel/zones";
import { dataOf } from "@web/shell/api";
import { useLanguage, useTexts } from "@web/shell/texts";
import { Clock, KeyRound, Lock, ShieldCheck, UserMinus, UserPlus, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "./api";
import { MemberDialog } from "./MemberDialog";
import { Pending, Row, type Secret, SecretDialog } from "./parts";
import { managesTeam, roleTexts } from "./roles";
import { teamTexts } from "./teamTexts";

type Member = Schemas["Member"];
type Task = { kind: "invite" } | { kind: "change" | "reset" | "remove"; member: Member };

const MEMBERS = "/api/v1/hub/organisations/{organisation_id}/members";
const MEMBER = "/api/v1/hub/members/{member_id}";
const at = ({ id }: Member) => ({ params: { path: { member_id: id } } });

export default function TeamPage(props: PanelPageProps) {
  const t = useTexts(teamTexts);
  if (managesTeam(props.staff)) return <Team key={props.organisationId} {...props} />;
  return (
    <PanelPage title={t.title}>
      <Empty icon={Lock} title={t.limited}>
        {t.limitedAdvice}
      </Empty>
    </PanelPage>
  );
}

function Team({ staff, organisationId }: PanelPageProps) {
  const t = useTexts(teamTexts);
  const roles = useTexts(roleTexts);
  const language = useLanguage();
  const [task, setTask] = useState<Task | null>(null);
  const [secret, setSecret] = useState<Secret | null>(null);
  const api = hub(staff);
  const params = { path: { organisation_id: organisationId } };
  const { data, problem, reload } = useFresh(async () => {
    const [{ members }, { events }] = await Promise.all([
      dataOf(api.GET(MEMBERS, { params })),
      dataOf(api.GET("/api/v1/hub/events")),
    ]);
    return { members, events: events.filter((one) => one.organisation_id === organisationId) };
  }, []);
  const events = data?.events ?? [];

  const close = () => setTask(null);
  function finish(): void {
    close();
    reload();
  }

  function showLink({ member, link }: Schemas["MemberLink"]): void {
    const until = link.expires_at ? formatMoment(link.expires_at, browserZone(), language) : "";
    setSecret({ title: t.linkTitle, advice: t.linkAdvice(member.email, until), text: link.url });
    finish();
  }

  function reach({ role, event_ids: ids }: Member): string {
    if (!ids) return role === "superadmin" ? t.allOrganisations : t.allEvents;
    const names = events.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    return names.join(", ") || t.noEvents;
  }

  const resetLabel = (member: Member) => (member.has_password ? t.reset : t.newLink);

  function row(member: Member) {
    const own = member.id === staff.member.id;
    const open = (kind: Task["kind"]) => () => setTask({ kind, member });
    const badges = (
      <>
        {own && <Badge tone="right">{t.you}</Badge>}
        {!member.has_password && (
          <Badge tone={member.link_expires_at ? "info" : "wrong"} icon={Clock}>
            {member.link_expires_at ? t.waiting : t.stranded}
          </Badge>
        )}
        <Badge>{roles[member.role].name}</Badge>
      </>
    );
    return (
      <Row key={member.id} id={member.id} name={member.email} note={reach(member)} badges={badges}>
        {!own && holds(staff, member.role) && (
          <Menu
            label={t.actions(member.email)}
            items={[
              { label: t.change, icon: ShieldCheck, onSelect: open("change") },
              { label: resetLabel(member), icon: KeyRound, onSelect: open("reset") },
              { label: t.remove, icon: UserMinus, danger: true, onSelect: open("remove") },
            ]}
          />
        )}
      </Row>
    );
  }

  const invite = (
    <Button icon={UserPlus} onClick={() => setTask({ kind: "invite" })}>
      {t.invite}
    </Button>
  );
  return (
    <PanelPage title={t.title} description={t.lead} actions={data && invite}>
      {!data && <Pending problem={problem} reload={reload} />}
      {data?.members.length === 0 && (
        <Empty icon={Users} title={t.empty}>
          {t.emptyAdvice}
        </Empty>
      )}
      {data && data.members.length > 0 && <ul class="people-list">{data.members.map(row)}</ul>}
      {task?.kind === "invite" && (
        <MemberDialog
          staff={staff}
          events={events}
          onSave={(rights, email) =>
            dataOf(api.POST(MEMBERS, { params, body: { ...rights, email } })).then(showLink)
          }
          onClose={close}
        />
      )}
      {task?.kind === "change" && (
        <MemberDialog
          staff={staff}
          events={events}
          member={task.member}
          onSave={(body) => api.PUT(MEMBER, { ...at(task.member), body }).then(finish)}
          onClose={close}
        />
      )}
      {task?.kind === "reset" && (
        <ConfirmDialog
          title={resetLabel(task.member)}
          action={t.getLink}
          onConfirm={() => dataOf(api.POST(`${MEMBER}/reset`, at(task.member))).then(showLink)}
          onClose={close}
        >
          {t.resetAdvice(task.member.email)}
        </ConfirmDialog>
      )}
      {task?.kind === "remove" && (
        <ConfirmDialog
          danger
          title={t.remove}
          action={t.remove}
          onConfirm={() => api.DELETE(MEMBER, at(task.member)).then(reload)}
          onClose={close}
        >
          {t.removeAdvice(task.member.email)}
        </ConfirmDialog>
      )}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(null)} />}
    </PanelPage>
  );
}
