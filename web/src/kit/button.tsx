import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon";
import { type Action, useOnce } from "./presses";
import "./button.css";

interface Props {
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  /** A word in small print under the icon. The label should contain it. */
  caption?: string;
  look?: "primary" | "plain" | "quiet" | "danger";
  class?: string;
  /** Makes it a link. */
  href?: string;
  download?: boolean;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  autofocus?: boolean;
  /** If it answers with a promise, the button waits for that, and takes a double click as one. */
  onClick?: Action;
  /** Set if quick clicks on such a button are each meant, as on Undo. */
  repeats?: boolean;
  children?: ComponentChildren;
}

export function Button(props: Props): JSX.Element {
  const { icon, label, look = "plain", href, children } = props;
  const act = useOnce(props.onClick);
  const waited = useRef(false);
  const onClick = (click: MouseEvent): void => {
    if (click.detail > 1 && waited.current && !props.repeats) return;
    const result = act();
    waited.current ||= result instanceof Promise;
  };
  const shared = {
    class: `button ${look} ${children ? "" : "icon-only"} ${props.class ?? ""}`,
    "aria-label": label,
    title: label,
    autofocus: props.autofocus,
    onClick,
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children && <span>{children}</span>}
        {props.caption && <small>{props.caption}</small>}
      </>
    ),
  };
  return href ? (
    <a {...shared} href={href} download={props.download ? "" : undefined} />
  ) : (
    <button
      {...shared}
      type={props.submit ? "submit" : "button"}
      disabled={props.disabled}
      aria-pressed={props.pressed}
    />
  );
}
