import { Component, type ComponentChildren, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Place, placeOf, type Rows } from "./cells";
import { MarksLayer } from "./marks";
import type { Marks } from "./scene";
import "./grid.css";

/** How one cell looks and reads. */
export interface Cell {
  /** Follows the cell's name for a screen reader: "coral piece". */
  label: string;
  class?: string;
  selected?: boolean;
  /** Give the very same content again, and a cell that is otherwise unchanged is not drawn again. */
  content?: ComponentChildren;
}

interface Props {
  label: string;
  rows: Rows;
  cell(name: string, place: Place): Cell;
  /** A click, a tap, Enter or Space. Return true if it made a move: a double tap then counts once. */
  onPick?(cell: string, element: HTMLElement): boolean | undefined;
  /** A right click, or a long press where a browser takes that for one. */
  onAltPick?(cell: string): void;
  /** The cell that a mouse or the keyboard points at. */
  onPoint?(cell: string | undefined): void;
  /** A pointer went down, which may begin a drag. */
  onPress?(cell: string, event: PointerEvent): void;
  /** Where Tab enters, if not where the focus last was. */
  entry?: string;
  marks?: Marks;
  /** Layers drawn over the cells. They take no input. */
  children?: ComponentChildren;
}

const STEPS: Record<string, Place> = {
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
};

function cellOf(event: Event): { name: string; element: HTMLElement } | undefined {
  const element = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-cell]") : null;
  return element?.dataset.cell ? { name: element.dataset.cell, element } : undefined;
}

interface GridCellProps extends Cell {
  name: string;
  tabStop: boolean;
}

class GridCell extends Component<GridCellProps> {
  override shouldComponentUpdate(next: GridCellProps): boolean {
    const now = this.props;
    return (
      next.content !== now.content ||
      next.label !== now.label ||
      next.class !== now.class ||
      next.selected !== now.selected ||
      next.tabStop !== now.tabStop
    );
  }

  override render({ name, label, class: className, selected, tabStop, content }: GridCellProps): JSX.Element {
    return (
      // biome-ignore lint/a11y/useSemanticElements: a table cannot be laid out in whole device pixels
      <div
        role="gridcell"
        data-cell={name}
        class={className}
        tabIndex={tabStop ? 0 : -1}
        aria-label={`${name}, ${label}`}
        aria-selected={selected}
      >
        {content}
      </div>
    );
  }
}

/** A board's cells, each `--cell` wide, for pointers, keys and screen readers alike. */
export function Grid({
  label,
  rows,
  cell,
  onPick,
  onAltPick,
  onPoint,
  onPress,
  entry,
  marks,
  children,
}: Props): JSX.Element {
  const [focused, setFocused] = useState<string>();
  const movedAt = useRef<string | undefined>(undefined);
  const tabStop = [focused, entry].find((name) => name && placeOf(rows, name).row >= 0) ?? rows[0]?.[0];

  const onClick = (event: MouseEvent): void => {
    const target = cellOf(event);
    if (!target || (event.detail > 1 && movedAt.current === target.name)) return;
    movedAt.current = onPick?.(target.name, target.element) ? target.name : undefined;
  };
  const onContextMenu = (event: MouseEvent): void => {
    const target = cellOf(event);
    if (!target || !onAltPick) return;
    event.preventDefault();
    onAltPick(target.name);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = cellOf(event);
    const step = STEPS[event.key];
    if (!target || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (step) {
      const { column, row } = placeOf(rows, target.name);
      const next = rows[row + step.row]?.[column + step.column];
      target.element.closest(".grid")?.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    } else if (!event.repeat) {
      onPick?.(target.name, target.element);
    }
  };
  const onFocusIn = (event: FocusEvent): void => {
    const target = cellOf(event);
    setFocused(target?.name);
    if (target?.element.matches(":focus-visible")) onPoint?.(target.name);
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    // Pressing a cell moves the focus too, and the mouse still points at it.
    if (relatedTarget instanceof Element && relatedTarget.matches("[data-cell]")) return;
    onPoint?.(undefined);
    if (entry) setFocused(undefined);
  };
  const onPointerDown = (event: PointerEvent): void => {
    const target = cellOf(event);
    if (target) onPress?.(target.name, event);
  };

  return (
    <div class="grid">
      {/* biome-ignore-start lint/a11y/useSemanticElements: a table cannot be laid out in whole device pixels */}
      {/* biome-ignore-start lint/a11y/useFocusableInteractive: focus rests on cells, never on rows */}
      <div
        role="grid"
        aria-label={label}
        onClick={onClick}
        onContextMenu={onContextMenu}
        onKeyDown={onKeyDown}
        onFocusIn={onFocusIn}
        onFocusOut={onFocusOut}
        onPointerDown={onPointerDown}
        onPointerOver={(event) => event.pointerType === "mouse" && onPoint?.(cellOf(event)?.name)}
        onPointerLeave={() => onPoint?.(undefined)}
      >
        {rows.map((names, row) => (
          <div role="row" key={names[0]}>
            {names.map((name, column) => {
              const look = cell(name, { column, row });
              const label = marks?.rings?.includes(name) ? `${look.label}, marked` : look.label;
              return <GridCell key={name} {...look} name={name} label={label} tabStop={name === tabStop} />;
            })}
          </div>
        ))}
      </div>
      {/* biome-ignore-end lint/a11y/useFocusableInteractive: see above */}
      {/* biome-ignore-end lint/a11y/useSemanticElements: see above */}
      <div class="grid-layers" aria-hidden="true">
        {children}
        {marks && <MarksLayer rows={rows} marks={marks} />}
      </div>
    </div>
  );
}

/** Letters below and numbers to the left, in the frame of a Fit. Put it in a Grid's layers. */
export function Coordinates({ rows }: { rows: Rows }): JSX.Element {
  return (
    <>
      <div class="coordinates numbers">
        {rows.map(([name]) => (
          <span key={name}>{name?.slice(1)}</span>
        ))}
      </div>
      <div class="coordinates letters">
        {rows[0]?.map((name) => (
          <span key={name}>{name.charAt(0)}</span>
        ))}
      </div>
    </>
  );
}
