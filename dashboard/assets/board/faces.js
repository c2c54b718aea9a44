// A face is a suit and a rank, as one number.

export const suitOf = (table, face) => table.suits[Math.floor(face / table.ranks.length)];
export const rankOf = (table, face) => table.ranks[face % table.ranks.length];
export const shortName = (table, face) => suitOf(table, face).letter + rankOf(table, face);
export const longName = (table, face) => `${suitOf(table, face).name} ${rankOf(table, face)}`;
