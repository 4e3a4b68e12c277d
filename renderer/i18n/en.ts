export default import.meta.glob<object>('../**/messages/en.json', { eager: true, import: 'default' });
