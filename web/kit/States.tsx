import { CloudOff, type LucideIcon, RotateCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Problem } from "../shell/problem";
import { defineTexts, useTexts } from "../shell/texts";
import { Button } from "./Button";
import "./feedback.css";

const texts = defineTexts({
  es: { failed: "No pudimos cargar esto", retry: "Reintentar" },
  en: { failed: "We could not load this", retry: "Try again" },
});

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  heading?: "h1" | "h2";
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Empty({
  icon: Icon,
  title,
  heading: Heading = "h2",
  action,
  children,
}: EmptyProps) {
  return (
    <div class="empty rise">
      <span class="empty-icon">
        <Icon aria-hidden />
      </span>
      <Heading>{title}</Heading>
      {children && <p class="muted">{children}</p>}
      {action}
    </div>
  );
}

export function ErrorState(props: { problem: Problem; title?: string; onRetry?: () => void }) {
  const t = useTexts(texts);
  const retry = props.onRetry && (
    <Button icon={RotateCw} onClick={props.onRetry}>
      {t.retry}
    </Button>
  );
  return (
    <Empty icon={CloudOff} title={props.title ?? t.failed} action={retry}>
      <span role="alert">{props.problem.detail}</span>
    </Empty>
  );
}
