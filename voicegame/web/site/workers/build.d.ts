// What the build puts at the top of service.js.
declare const BUILD: { version: string; files: Record<string, { size: number; type: string; sha256: string }> };
