import { propertiesOf } from "./town-types";

declare const zone: { type: string; properties: Record<string, any> };
declare function hurt(damage: number, facing: "up" | "down"): void;

// doc-begin
const trap = propertiesOf(zone, "spike trap");
if (trap) hurt(trap.damage, trap.facing);
// doc-end

// @ts-expect-error: no such field
trap?.damages;
// @ts-expect-error: it may be absent
trap!.speed.toFixed();
// @ts-expect-error: no such type
propertiesOf(zone, "spike");

export const odd: string | undefined = propertiesOf(zone, 'say "hi"\\')?.["a\u2028b\u0085c\u2029"];
