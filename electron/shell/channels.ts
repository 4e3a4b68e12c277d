export const CALL_CHANNEL = 'trilane:call';
export const EVENT_CHANNEL = 'trilane:event';
