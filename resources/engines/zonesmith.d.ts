/**
 * Reads "#rrggbb" or, as in Tiled, "#aarrggbb".
 * @param {unknown} text
 * @returns {Color | undefined}
 */
export function parseColor(text: unknown): Color | undefined;
/**
 * @param {string | object} [saved] What `save` gave, or that text parsed.
 * @returns {GameState}
 */
export function createState(saved?: string | object | undefined): GameState;
/**
 * Throws an Error that says what is wrong with the file.
 * @param {string | object} source The text of a game file, or that text parsed.
 * @param {{state?: GameState, level?: string}} [options] The game's state, and a name in place of the file's.
 * @returns {ZoneSet}
 */
export function loadZones(source: string | object, options?: {
    state?: GameState | undefined;
    level?: string | undefined;
} | undefined): ZoneSet;
/** @type {Getter<number>} */
export const getInt: Getter<number>;
/** @type {Getter<number>} */
export const getNumber: Getter<number>;
/** @type {Getter<string>} */
export const getText: Getter<string>;
/** @type {Getter<boolean>} */
export const getBool: Getter<boolean>;
/** @type {Getter<Color>} */
export const getColor: Getter<Color>;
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
export type Color = {
    /**
     * From 0 to 255, like g, b and a.
     */
    r: number;
    g: number;
    b: number;
    a: number;
    /**
     * As 0xRRGGBB, which Phaser and Pixi take.
     */
    rgb: number;
};
export type Logic = {
    requires?: string[] | undefined;
    unless?: string[] | undefined;
    sets?: string[] | undefined;
    clears?: string[] | undefined;
    once?: boolean | undefined;
    /**
     * In seconds.
     */
    delay?: number | undefined;
    /**
     * In seconds.
     */
    cooldown?: number | undefined;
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
    logic?: Logic | undefined;
    door?: {
        level?: string | undefined;
        place?: string | undefined;
        at?: [number, number] | undefined;
    } | undefined;
    terrain?: "solid" | "one-way" | "ladder" | "deadly" | undefined;
    sourceId?: string | undefined;
};
export type Marker = {
    id: string;
    name: string;
    type: string;
    layer: string;
    tags: string[];
    properties: Record<string, any>;
    sourceId?: string | undefined;
    x: number;
    y: number;
};
export type ZoneEvent = {
    /**
     * A stay goes only to callbacks.
     */
    kind: "enter" | "exit" | "fire" | "stay";
    zone: Zone;
    /**
     * How far along the move, from 0 to 1.
     */
    t: number;
};
/**
 * No size makes a point, `radius` a circle, `width` and `height` a box, and `radius` and `height` a capsule.
 */
export type OverlapOptions = {
    radius?: number | undefined;
    width?: number | undefined;
    height?: number | undefined;
    layers?: readonly string[] | undefined;
    tags?: readonly string[] | undefined;
    types?: readonly string[] | undefined;
};
export type BodyOptions = OverlapOptions & {
    exitMargin?: number;
    logic?: boolean;
};
export type WinnerCallback = (winner: Zone | undefined, previous: Zone | undefined) => void;
/**
 * It is in no zone until it first moves. Events come by `t`, then enters first, then zone order.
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
     * A move that makes no garbage: it reuses its callbacks' events.
     */
    advance: (x: number, y: number) => void;
    /**
     * Those that it is in, in zone order.
     */
    zones: () => Zone[];
    /**
     * The first of those that is active and of this type.
     */
    winner: (type: string) => Zone | undefined;
    /**
     * Gives its undoing.
     */
    on: (kind: ZoneEvent["kind"], callback: (event: ZoneEvent) => void) => () => void;
    /**
     * Gives its undoing.
     */
    onWinner: (type: string, callback: WinnerCallback) => () => void;
    /**
     * Starts a new position log.
     */
    record: () => void;
    /**
     * As CSV.
     */
    log: () => string;
};
/**
 * Flags, spent zones and clocks, for a whole game.
 */
export type GameState = {
    has: (flag: string) => boolean;
    set: (flag: string, on?: boolean) => void;
    /**
     * Those that are set, sorted.
     */
    flags: () => string[];
    /**
     * As JSON.
     */
    save: () => string;
    /**
     * Replaces everything, or throws and changes nothing.
     */
    load: (saved: string | object) => void;
};
/**
 * A `zone` argument is a zone or its id.
 */
export type ZoneSet = {
    /**
     * In zone order: higher priority first.
     */
    zones: readonly Zone[];
    markers: readonly Marker[];
    /**
     * The name by which the state knows it.
     */
    level: string;
    /**
     * The level's own.
     */
    properties: Record<string, any>;
    yAxis: "down" | "up";
    pixelsPerUnit: number;
    state: GameState;
    /**
     * The zones at a point, boundary included, in zone order.
     */
    query: (x: number, y: number) => Zone[];
    /**
     * Overwrites the list's start; gives the count.
     */
    queryInto: (x: number, y: number, list: Zone[]) => number;
    /**
     * The zones such a body would be in.
     */
    overlap: (x: number, y: number, options?: OverlapOptions) => Zone[];
    createBody: (options?: BodyOptions) => Body;
    /**
     * Runs the clocks. Call it once a frame, before moving.
     */
    update: (seconds: number) => ZoneEvent[];
    /**
     * Whether the flags allow it.
     */
    isActive: (zone: Zone | string) => boolean;
    isEnabled: (zone: Zone | string) => boolean;
    setEnabled: (zone: Zone | string, on: boolean) => void;
    find: (id: string) => Zone | undefined;
    findMarker: (id: string) => Marker | undefined;
    findByName: (name: string) => (Zone | Marker)[];
    findByType: (type: string) => (Zone | Marker)[];
    findBySourceId: (sourceId: string) => (Zone | Marker)[];
    reference: (item: Zone | Marker, property: string) => Zone | Marker | undefined;
    place: (idOrName: string | undefined) => Point | undefined;
    /**
     * Negative inside.
     */
    signedDistance: (zone: Zone | string, x: number, y: number) => number;
    /**
     * On the outline.
     */
    nearestPoint: (zone: Zone | string, x: number, y: number) => Point;
    blendWeight: (zone: Zone | string, x: number, y: number) => number;
    /**
     * Gives a generator.
     */
    randomPoints: (seed: number) => (zone: Zone | string) => Point;
    /**
     * Of the zones that are switched on.
     */
    outlines: () => {
        zone: Zone;
        points: Point[];
        color: Color;
    }[];
    /**
     * Keeps bodies, callbacks, state and switches.
     */
    reload: (source: string | object) => void;
};
/**
 * Reads a property of a zone, a marker or a level. It gives the fallback if that is absent or of another kind.
 */
export type Getter<T> = <F = undefined>(item: {
    properties: Record<string, any>;
}, property: string, fallback?: F | undefined) => T | F;
