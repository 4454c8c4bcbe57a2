/** What tells namesakes apart. An ID that was made of the name itself says nothing more. */
export function shownId({ external_id: id }: { external_id: string | null }): string | null {
  if (!id || !/[\d@]/.test(id)) return null;
  return / (#\d+)$/.exec(id)?.[1] ?? (id.includes("@") ? id : `ID ${id}`);
}
