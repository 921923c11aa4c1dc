/** A resource's path, through folders and archives. */
export function pathOf({ location, name }: { location: string; name: string }): string {
  return location ? `${location}/${name}` : name;
}

/** Both `/` and `\` separate folders. */
export function fileNameOf(path: string): string {
  return path.replace(/^.*[\\/]/s, "");
}
