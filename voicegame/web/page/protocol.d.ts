// The host's messages, as protocol.py and games/drawing.py define them.

export interface Sound { name: string; pan: number; count: number }
export interface Said {
  number: number;
  text: string;
  sounds?: Sound[];
  pause?: number;
  pitch?: number;
  continues?: boolean;
  is_secret?: boolean;
  is_story?: boolean;
  moment?: number;
  is_stale?: boolean;
  spoken?: string;
  rows?: string[];
}
export interface Button { label: string; command: string; id?: string; shape?: string; art?: string; is_handy?: boolean }
export interface Player { name: string; status: string; is_mover: boolean }
export interface Invitation { link: string; by_code: string; squares: string[] }
export interface Page {
  title: string;
  game: string;
  banner: string;
  players: Player[];
  cards: Button[];
  question: string;
  choices: Button[];
  waiting: string;
  extras: Button[];
  cheers: Button[];
  keys: Record<string, string>;
  rate: number;
  speech_volume: number;
  effects_volume: number;
  host_speaks: boolean;
  is_guest: boolean;
  invitation: Invitation | null;
  has_picture: boolean;
  wants_text: boolean;
  has_switch: boolean;
  resting_row: string;
}
export interface Sprite {
  key: string;
  shape: string;
  x: number;
  y: number;
  size?: number;
  angle?: number;
  text?: string;
  look?: string;
}
export interface Badge { shape: string; look: string; text: string }
export interface Drawing {
  width: number;
  height: number;
  sprites: Sprite[];
  badges: Badge[];
  description: string;
  still: Badge | null;
  seat: number | null;
  moment: number | null;
}
export interface Update {
  kind: "update";
  said: Said[];
  is_answer: boolean;
  turn: string;
  page: Page | null;
  drawings: Drawing[];
  looks: string[];
  reply_from: number;
  orders: string[];
}
export interface Farewell { kind: "farewell"; text: string; takes_code: boolean }
export type FromHost = Update | { kind: "alive" } | { kind: "welcome"; token: string } | Farewell;
