// A face is a suit and a rank, as one number.
/** @import { Table } from "../payloads.js" */

/** @param {Table} table @param {number} face */
export const suitOf = (table, face) => table.suits[Math.floor(face / table.ranks.length)];
/** @param {Table} table @param {number} face */
export const rankOf = (table, face) => table.ranks[face % table.ranks.length];
/** @param {Table} table @param {number} face */
export const shortName = (table, face) => suitOf(table, face).letter + rankOf(table, face);
/** @param {Table} table @param {number} face */
export const longName = (table, face) => `${suitOf(table, face).name} ${rankOf(table, face)}`;
