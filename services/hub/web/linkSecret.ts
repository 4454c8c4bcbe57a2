import { useEffect, useState } from "preact/hooks";

const read = () => new URLSearchParams(location.hash.slice(1)).get("t") ?? "";

/** The secret after `#t=`. Opening a second link in the same tab changes only the fragment. */
export function useLinkSecret(): string {
  const [secret, setSecret] = useState(read);
  useEffect(() => {
    const follow = () => setSecret(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return secret;
}
