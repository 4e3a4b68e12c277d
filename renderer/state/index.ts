export { onPlayerChange, useAppStore } from './app';
export { attempt, call, onHostEvent } from './client';
export { usePlayerReply, useReply, type Reply } from './use-reply';
