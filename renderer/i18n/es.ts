export default import.meta.glob<object>('../**/messages/es.json', { eager: true, import: 'default' });
