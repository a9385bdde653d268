import { useLayoutEffect, useState } from 'preact/hooks';

/** The result of `work`, which runs again whenever `input` changes. The last result stands until the next arrives. */
export function useAwaited<In, Out>(work: (input: In) => Promise<Out>, input: In): Out | undefined {
  const [result, setResult] = useState<Out>();
  useLayoutEffect(() => {
    let wanted = true;
    void work(input).then((output) => wanted && setResult(output));
    return () => {
      wanted = false;
    };
  }, [work, input]);
  return result;
}
