import { ErrorState } from "../kit/States";
import type { Contribution, EventSectionProps } from "./manifest";
import { ownProblem } from "./problem";
import { useLoad } from "./requests";
import { services } from "./services";

function Sections<Props extends object>(slot: {
  offered: (Contribution<Props> | undefined)[];
  props: Props;
}) {
  const sections = slot.offered.flatMap((one) => one ?? []).sort((a, b) => a.order - b.order);
  const { data, problem } = useLoad(() => Promise.all(sections.map(({ load }) => load())), []);
  if (problem)
    return <ErrorState problem={ownProblem("network")} onRetry={() => location.reload()} />;
  return (
    <>
      {data?.map(({ default: Section }, index) => (
        <Section key={index} {...slot.props} />
      ))}
    </>
  );
}

export function HomeContributions() {
  return <Sections offered={services.map((service) => service.home)} props={{}} />;
}

export function EventContributions(props: EventSectionProps) {
  return <Sections offered={services.map((service) => service.event)} props={props} />;
}
