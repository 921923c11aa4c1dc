import type { CSSProperties } from "preact";
import type { TableColumn } from "../../../wasm/types.ts";
import { ColumnHandle } from "../../components/ColumnHandle.tsx";
import { Icon } from "../../components/Icon.tsx";

export interface Sort {
  column: number;
  descending: boolean;
}

interface Props {
  columns: TableColumn[];
  shown: number[];
  sort: Sort | undefined;
  styleOf(column: number): CSSProperties;
  onSort(column: number): void;
  onResize(column: number, width: number): void;
  onFit(column: number): void;
}

function tipOf({ name, type, help, unnamed }: TableColumn): string {
  const explanation = unnamed ? "The file keeps only a fingerprint of its name. You can try a name against it." : help;
  return [type === "untyped" ? name : `${name} (${type})`, explanation].filter(Boolean).join("\n");
}

/** Its buttons are no tab stops, because there can be hundreds. The toolbar's menu sorts too. */
export function GridHeader({ columns, shown, sort, styleOf, onSort, onResize, onFit }: Props) {
  const direction = sort?.descending ? "descending" : "ascending";
  return (
    <div class="header" role="row" aria-rowindex={1}>
      {shown.map((index) => {
        const column = columns[index] as TableColumn;
        const isSorted = sort?.column === index;
        return (
          <span
            key={index}
            role="columnheader"
            aria-colindex={index + 1}
            aria-sort={isSorted ? direction : undefined}
            style={styleOf(index)}
            title={tipOf(column)}
          >
            <button type="button" tabIndex={-1} onClick={() => onSort(index)}>
              <bdi class={column.unnamed ? "unnamed" : column.help && "explained"}>{column.name}</bdi>
              {isSorted && <Icon name={sort.descending ? "down" : "up"} />}
            </button>
            <ColumnHandle onResize={(width) => onResize(index, width)} onFit={() => onFit(index)} />
          </span>
        );
      })}
    </div>
  );
}
