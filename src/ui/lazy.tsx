import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Alert } from './Alert.tsx';

/** A component whose code is fetched when it is first shown, as by a `Fold`. */
export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  let Loaded: FunctionComponent<P> | undefined;
  return (props) => {
    const [state, setState] = useState<'loaded' | 'failed'>();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return <Alert>{state === 'failed' && 'This part did not load. Check your connection and reload the page.'}</Alert>;
  };
}
