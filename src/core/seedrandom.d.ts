// The published types cover only the package's index, which would bundle all seven of its generators.
declare module 'seedrandom/lib/tychei' {
  type State = Readonly<Record<'a' | 'b' | 'c' | 'd', number>>;
  export default function tychei(
    seed: string | number,
    options: { state: State | true },
  ): { int32: () => number; state: () => State };
}
