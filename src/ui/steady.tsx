import { Component, type FunctionComponent, isValidElement, type JSX } from 'preact';

type Bag = Record<string, unknown>;

const isHandler = (key: string, value: unknown): boolean => typeof value === 'function' && /^on[A-Z]/.test(key);

const everyKey = (a: Bag, b: Bag, holds: (key: string) => boolean): boolean =>
  Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => key in b && holds(key));

/** Whether two values would draw alike. Arrays, plain objects and elements are compared by what they hold. */
export function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((each, at) => alike(each, b[at]));
  if (isValidElement(a)) return isValidElement(b) && a.type === b.type && a.key === b.key && alike(a.props, b.props);
  const [one, other] = [a as Bag, b as Bag];
  const plain = one.constructor === Object && other.constructor === Object;
  return plain && everyKey(one, other, (key) => alike(one[key], other[key]));
}

/**
 * A component that is drawn again only when its props would change it. A prop named `on…` may be a new function each
 * time, and the latest is the one called.
 */
export function steady<View extends FunctionComponent<never>>(view: View): View {
  const Drawn = view as unknown as FunctionComponent<Bag>;
  class Steady extends Component<Bag> {
    /** The reader has changed a control, which must be put back if the change is not taken. */
    touched = false;

    override shouldComponentUpdate(next: Bag): boolean {
      const { props } = this;
      const same = (key: string): boolean =>
        (isHandler(key, props[key]) && isHandler(key, next[key])) || alike(props[key], next[key]);
      return this.touched || !everyKey(props, next, same);
    }

    override render(props: Bag): JSX.Element {
      this.touched = false;
      const relayed = { ...props };
      for (const key in props) {
        if (!isHandler(key, props[key])) continue;
        relayed[key] = (...values: unknown[]): unknown => {
          this.touched = true;
          return (this.props[key] as (...values: unknown[]) => unknown)(...values);
        };
      }
      return <Drawn {...relayed} />;
    }
  }
  return Steady as unknown as View;
}
