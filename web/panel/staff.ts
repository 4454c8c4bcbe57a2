/** The member of staff who is signed in on this browser. */

import { refusedToken } from "../shell/http";
import { observable, useObservable } from "../shell/observable";
import { readStored, writeStored } from "../shell/storage";
import type { Role, StaffSession } from "./manifest";

const ROLES: readonly Role[] = ["viewer", "editor", "client", "superadmin"];
const session = observable(readStored<StaffSession>("staff"));

export const currentStaff = session.get;
export const useStaff = () => useObservable(session);

export function signIn(staff: StaffSession): void {
  writeStored("staff", staff);
  session.set(staff);
}

export function signOut(): void {
  writeStored("staff", null);
  session.set(null);
}

/** Each role has the rights of the ones before it. */
export const holds = (staff: StaffSession, role: Role) =>
  ROLES.indexOf(staff.member.role) >= ROLES.indexOf(role);

refusedToken.subscribe(() => {
  if (refusedToken.get() === session.get()?.token) signOut();
});

// Signing in or out in one tab does so in all of them.
addEventListener("storage", () => {
  const stored = readStored<StaffSession>("staff");
  if (stored?.token !== session.get()?.token) session.set(stored);
});
