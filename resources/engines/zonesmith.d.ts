/**
 * Throws an Error that says what is wrong with the file.
 * @param {string | object} source The text of a game file, or that text parsed.
 * @returns {ZoneSet}
 */
export function loadZones(source: string | object): ZoneSet;
export type Point = {
    x: number;
    y: number;
};
export type Bounds = {
    minX: number;
    minY: number;
    maxX: number;
    maxY: number;
};
export type Zone = {
    id: string;
    name: string;
    type: string;
    layer: string;
    priority: number;
    tags: string[];
    properties: Record<string, any>;
    shape: "polygon" | "triangle" | "rect" | "circle";
    bounds: Bounds;
    /**
     * Convex. A circle has none.
     */
    parts: {
        points: Point[];
    }[];
    /**
     * Of a zone with several parts.
     */
    outline?: Point[] | undefined;
    holes?: {
        points: Point[];
    }[] | undefined;
    /**
     * Of a circle.
     */
    center?: Point | undefined;
    radius?: number | undefined;
};
export type ZoneEvent = {
    kind: "enter" | "exit";
    zone: Zone;
    /**
     * How far along the move, from 0 to 1.
     */
    t: number;
};
/**
 * A moving point. It is in no zone until it first moves. Events come by `t`, then enters first, then zone order.
 */
export type Body = {
    /**
     * In a straight line, so no speed skips a zone.
     */
    move: (x: number, y: number) => ZoneEvent[];
    /**
     * Fires nothing for the zones on the way.
     */
    teleport: (x: number, y: number) => ZoneEvent[];
    /**
     * Those that it is in, in zone order.
     */
    zones: () => Zone[];
};
export type ZoneSet = {
    /**
     * In zone order: higher priority first.
     */
    zones: readonly Zone[];
    yAxis: "down" | "up";
    pixelsPerUnit: number;
    /**
     * The zones at a point, boundary included, in zone order.
     */
    query: (x: number, y: number) => Zone[];
    find: (id: string) => Zone | undefined;
    createBody: () => Body;
};
