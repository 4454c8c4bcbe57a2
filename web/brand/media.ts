/** A photo's light version, at most 1,280 pixels a side. Other files have only the one. */
export function phoneSized(link: string): string {
  return link.replace(/(\/media\/[0-9a-f]{64})\.(png|jpg|webp)$/, "$1.phone.webp");
}
