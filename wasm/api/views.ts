import { type Core, parse, parseWithBytes } from "../core.ts";
import type { Address, Named, Page, Scope } from "../types.ts";
import type * as V from "./view-types.ts";
import { CHANNELS } from "./view-types.ts";

function tablesApi(core: Core) {
  return {
    tableColumns: (request: V.TableRequest) => parse<V.TableColumn[]>(core.tableColumns(request)),
    tableRows: (request: V.TableRequest, start: number, count: number) =>
      parse<V.TablePage>(core.tableRows(request, start, count)),
    tableCell: (request: V.TableRequest, { row, column }: V.CellPlace) =>
      parse<(V.TableCell & { path?: string }) | null>(core.tableCell(request, row, column)),
    /** `spot` is the path of a field, or a row in the stored order. */
    tableLocate: (request: V.TableRequest, spot: string | number) =>
      parse<V.CellPlace | null>(
        typeof spot === "string" ? core.tableLocate(request, spot, 0) : core.tableLocate(request, "", spot),
      ),
    tablePrepareFilter: (request: V.TableRequest) => parse<null>(core.tablePrepareFilter(request)),
    tableCopy: (request: V.TableRequest, range: V.CellRange, withHeader: boolean) =>
      parse<string>(core.tableCopy(request, range, withHeader)),
    tableCsv: (request: V.TableRequest) => parseWithBytes(core, core.tableCsv(request)).bytes,
    columnHash: (name: string) => parse<number>(core.columnHash(name)),
  };
}

function imagesApi(core: Core) {
  const wire = (request: V.SurfaceRequest) => ({ ...request, channels: CHANNELS.indexOf(request.channels) });
  const surfaceOf = (answer: string): V.Surface => {
    const { value, bytes } = parseWithBytes<{ width: number; height: number }>(core, answer);
    return { ...value, rgba: bytes };
  };
  return {
    imageInfo(address: Address): V.ImageInfo {
      const info = parse<Omit<V.ImageInfo, "best"> & { best: number }>(core.imageInfo(address));
      return { ...info, best: CHANNELS[info.best] ?? "all" };
    },
    imagePixels: (request: V.SurfaceRequest) => surfaceOf(core.imagePixels(wire(request))),
    imagePixel: (request: V.SurfaceRequest, x: number, y: number) =>
      parse<number[] | null>(core.imagePixel(wire(request), x, y)),
    imagePng: (request: V.SurfaceRequest) => parseWithBytes(core, core.imagePng(wire(request))).bytes,
    thumbnail: (address: Address, side: number) => surfaceOf(core.thumbnail(address, side)),
    pictureRows: (scope: Scope, filter: string, start: number, count: number) =>
      parse<Page<Named>>(core.pictureRows(scope, filter, start, count)),
  };
}

export function viewsApi(core: Core) {
  return {
    ...tablesApi(core),
    ...imagesApi(core),

    textRows: (address: Address, start: number, count: number) =>
      parse<V.TextPage>(core.textRows(address, start, count)),
    textRowOfLine: (address: Address, line: number) => parse<number>(core.textRowOfLine(address, line)),
    textFind: (address: Address, wanted: string) => parse<number[]>(core.textFind(address, wanted)),
    textContent: (address: Address) => parse<string>(core.textContent(address)),

    outlineRows: (address: Address, start: number, count: number) =>
      parse<V.OutlinePage>(core.outlineRows(address, start, count)),
    outlineSetOpen: (address: Address, index: number, open: boolean) =>
      parse<null>(core.outlineSetOpen(address, index, open)),
    outlineSetAllOpen: (address: Address, open: boolean) => parse<null>(core.outlineSetAllOpen(address, open)),
    outlineReveal: (address: Address, index: number) => parse<number>(core.outlineReveal(address, index)),
    outlineFind: (address: Address, wanted: string) => parse<number[]>(core.outlineFind(address, wanted)),
    outlineIndexOf: (address: Address, path: string) => parse<number | null>(core.outlineIndexOf(address, path)),

    summary: (address: Address) => parse<V.Summary>(core.summary(address)),
    packageSummary: (archive: Address) => parse<V.Summary>(core.packageSummary(archive)),
  };
}
