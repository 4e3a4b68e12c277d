export const CALL_CHANNEL = 'trilane:call';
export const EVENT_CHANNEL = 'trilane:event';
export const CALL_NAMES_ARGUMENT = '--trilane-calls=';
