import type { PageProps } from "../shell/manifest";
import { useTheme } from "../shell/theme";
import { SignIn } from "./SignIn";
import { useStaff } from "./staff";
import { Workspace } from "./Workspace";
import "./Panel.css";

/** Everything under `/panel`. Signing in keeps the address, so links into the panel work. */
export default function Panel(_: PageProps) {
  useTheme("panel");
  const staff = useStaff();
  return staff ? <Workspace key={staff.member.id} staff={staff} /> : <SignIn />;
}
